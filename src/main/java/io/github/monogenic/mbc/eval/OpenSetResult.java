package io.github.monogenic.mbc.eval;

import io.github.monogenic.mbc.image.LabelledFace;
import io.github.monogenic.mbc.internal.trials.DoorTrial;
import io.github.monogenic.mbc.internal.trials.Visit;
import io.github.monogenic.mbc.match.Decision;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/**
 * What the door test measured, over both halves together.
 *
 * <p>A member whose face was not found is not named. A stranger whose face was not found is left
 * out, since keeping them out is no merit. A probe that was told to try again is not named.
 *
 * <p>Immutable and thread-safe.
 */
public final class OpenSetResult {
  private final DoorTrial.Log log;
  private final double falseAcceptRate;
  private final List<LabelledFace> notFound;

  /**
   * What a door would do at one threshold.
   *
   * @param strangersNamed the share of strangers' probes that get a name
   * @param membersNamed the share of members' probes that get their own
   */
  public record Point(double strangersNamed, double membersNamed) {}

  OpenSetResult(DoorTrial.Log log, double falseAcceptRate, List<LabelledFace> notFound) {
    this.log = log;
    this.falseAcceptRate = falseAcceptRate;
    this.notFound = notFound;
  }

  /** The share of members' probes that got their own name. */
  public Rate membersNamed() {
    return share(true, visit -> visit.named() && visit.recognised());
  }

  /** The share of members' probes that got another member's name. */
  public Rate membersMisnamed() {
    return share(true, visit -> visit.named() && !visit.recognised());
  }

  /** The share of strangers' probes that got a name. */
  public Rate strangersNamed() {
    return share(false, Visit::named);
  }

  /** The number of members' probes. */
  public int memberProbes() {
    return count(Visit::member);
  }

  /** The number of strangers' probes. */
  public int strangerProbes() {
    return count(visit -> !visit.member());
  }

  /** How many answers, to members and strangers, asked for a better picture. */
  public int tryAgainAnswers() {
    return count(visit -> visit.answer() == Decision.Answer.TRY_AGAIN);
  }

  /** How many answers gave no name because several members matched. */
  public int ambiguousAnswers() {
    return count(visit -> visit.answer() == Decision.Answer.AMBIGUOUS);
  }

  /** The share of strangers that was allowed a name. */
  public double falseAcceptRate() {
    return falseAcceptRate;
  }

  /** Whether the method decided by a threshold of its own, and not by one set afterwards. */
  public boolean ownThreshold() {
    return log.ownThreshold();
  }

  /**
   * Members named against strangers named, from the strictest threshold to the most lenient.
   * Neither share ever falls along it. A gallery's probes are in the order of {@link
   * Decision#chance}, and one that it refused in spite of its score gets no name at any point.
   */
  public List<Point> curve() {
    List<Point> curve = new ArrayList<>();
    for (ErrorRates.RocPoint point : new ErrorRates(Visit.distributions(log.visits())).roc()) {
      curve.add(new Point(point.falseAcceptRate(), point.verificationRate()));
    }
    Collections.reverse(curve);
    return Collections.unmodifiableList(curve);
  }

  /** The references that a gallery would have refused as unfit. They were enrolled all the same. */
  public List<LabelledFace> unfitReferences() {
    return log.unfit();
  }

  /** The images in which no face was found, training images included. */
  public List<LabelledFace> notFound() {
    return notFound;
  }

  /** The headline figures as text, by name and in order. A count of 0 is left out. */
  public Map<String, String> figures() {
    Map<String, String> figures = new LinkedHashMap<>();
    figures.put("members named", membersNamed() + " of " + memberProbes());
    figures.put(
        "strangers named",
        strangerProbes() == 0 ? "no face found" : strangersNamed() + " of " + strangerProbes());
    figures.put("members given another's name", membersMisnamed().toString());
    figures.put(
        "threshold",
        (ownThreshold() ? "its own, for " : "set afterwards, for ")
            + Rate.percent(falseAcceptRate)
            + " of strangers");
    figures.put("told to try again", String.valueOf(tryAgainAnswers()));
    figures.put("matched several members", String.valueOf(ambiguousAnswers()));
    figures.put("unfit references", String.valueOf(unfitReferences().size()));
    figures.put("no face found", String.valueOf(notFound.size()));
    figures.values().removeIf("0"::equals);
    return Collections.unmodifiableMap(figures);
  }

  private Rate share(boolean members, Predicate<Visit> which) {
    Predicate<Visit> among = visit -> visit.member() == members;
    return new Rate((double) count(among.and(which)) / count(among), 0);
  }

  private int count(Predicate<Visit> which) {
    return (int) log.visits().stream().filter(which).count();
  }

  @Override
  public String toString() {
    return "members named " + membersNamed() + ", strangers named " + strangersNamed();
  }
}
