package io.github.monogenic.mbc.match;

import io.github.monogenic.mbc.internal.text.Labels;
import io.github.monogenic.mbc.quality.Defect;
import java.util.Collections;
import java.util.EnumSet;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * What a comparison or a search decided, and why. An immutable value.
 *
 * @param reason why
 * @param chance the estimated chance that a stranger would score as high: against this face in a
 *     comparison, or against anybody in a search. A match needs it to be below the false-accept
 *     rate. It is not the chance that the answer is wrong, and below about 0.001 it is extrapolated
 * @param defects what is wrong with the pictures, where the answer is to try again; otherwise none
 */
public record Decision(Reason reason, double chance, Set<Defect> defects) {
  /** What to tell the person at the door. */
  public enum Answer {
    /** They are who the reference shows. */
    MATCH,
    /** They are somebody else, or too unlike their reference to tell. */
    NO_MATCH,
    /** No sound decision is possible from these pictures. */
    TRY_AGAIN,
    /** They are one of several enrolled people, who look the same. */
    AMBIGUOUS;

    /** Its name in the command line's output, such as {@code try-again}. */
    public String label() {
      return Labels.of(this);
    }
  }

  /** Why an answer was given. */
  public enum Reason {
    /** The score is above the threshold. */
    ABOVE_THRESHOLD(Answer.MATCH, "the score is above the threshold"),
    /** The score is one that strangers reach too often. */
    BELOW_THRESHOLD(Answer.NO_MATCH, "the score is not above the threshold"),
    /** The gallery is empty. */
    NOBODY_ENROLLED(Answer.NO_MATCH, "nobody is enrolled"),
    /** The score is low, which a fault of a picture, other than its light, may explain. */
    UNFIT_PICTURE(Answer.TRY_AGAIN, "the picture is too poor to judge"),
    /**
     * One picture is unfit and the other is not known to be fit, so a shared fault could pass for
     * likeness.
     */
    NO_FIT_PICTURE(Answer.TRY_AGAIN, "neither picture is known to be fit"),
    /**
     * The score is high, but comes from a part of the pictures, as if both showed one hood or one
     * backdrop. Only the untrained preset {@code one-stage} gives this reason: the second stage
     * lowers the score itself.
     */
    PARTIAL_LIKENESS(
        Answer.TRY_AGAIN,
        "the pictures agree only in part, which may be something other than the face"),
    /** More than one enrolled person matches. */
    SEVERAL_MATCH(Answer.AMBIGUOUS, "several enrolled people match");

    private final Answer answer;
    private final String words;

    Reason(Answer answer, String words) {
      this.answer = answer;
      this.words = words;
    }

    /** Its name in the command line's output, such as {@code unfit-picture}. */
    public String label() {
      return Labels.of(this);
    }
  }

  /** Copies the set. */
  public Decision {
    Set<Defect> inOrder = EnumSet.noneOf(Defect.class);
    inOrder.addAll(defects);
    defects = Collections.unmodifiableSet(inOrder);
  }

  /** The answer. */
  public Answer answer() {
    return reason.answer;
  }

  /** The reason in words, with what to do about each defect. */
  public String explanation() {
    return defects.isEmpty()
        ? reason.words
        : defects.stream()
            .map(Defect::advice)
            .collect(Collectors.joining("; ", reason.words + ": ", ""));
  }
}
