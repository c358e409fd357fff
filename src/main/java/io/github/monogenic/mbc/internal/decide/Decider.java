package io.github.monogenic.mbc.internal.decide;

import io.github.monogenic.mbc.internal.search.Candidate;
import io.github.monogenic.mbc.internal.search.Candidates;
import io.github.monogenic.mbc.internal.search.Hit;
import io.github.monogenic.mbc.internal.search.Moments;
import io.github.monogenic.mbc.internal.search.Ranking;
import io.github.monogenic.mbc.internal.search.Score;
import io.github.monogenic.mbc.match.Decision;
import io.github.monogenic.mbc.match.Decision.Reason;
import io.github.monogenic.mbc.quality.Defect;
import io.github.monogenic.mbc.quality.Quality;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The one decision, for comparisons and searches.
 *
 * @param twoStages whether the deciding score is the second stage's, of which a search has only its
 *     candidates'
 */
public record Decider(Thresholds thresholds, boolean twoStages) {
  /** A second person makes an answer ambiguous by passing at this share of the rate. */
  private static final double RIVAL_RATE = 0.1;

  /** The chance below which a face is clearly somebody's. */
  private static final double CLEAR_RATE = 1e-5;

  /** No two different pictures score as high. */
  private static final double SAME_PICTURE = 0.999;

  /**
   * Decides whether two faces with this score show one person.
   *
   * @param credited how much of the score to believe
   */
  public Verdict compare(
      double score, double credited, @Nullable Quality a, @Nullable Quality b, double rate) {
    thresholds.requireSupport(rate, 1);
    Threshold threshold = thresholds.against(1, Cohort.NONE);
    Reason reason =
        !Fitness.comparable(a, b)
            ? Reason.NO_FIT_PICTURE
            : score > threshold.at(rate)
                ? ofHighScore(credited, threshold.at(rate))
                : Fitness.hidesLikeness(a) || Fitness.hidesLikeness(b)
                    ? Reason.UNFIT_PICTURE
                    : Reason.BELOW_THRESHOLD;
    return new Verdict(
        List.of(),
        0,
        threshold.at(rate),
        decision(reason, threshold.chanceOf(credited), Fitness.defects(a, b)));
  }

  /** Decides whether a probe is one of its candidates. */
  public Verdict identify(Candidates candidates, @Nullable Quality probe, double rate) {
    thresholds.requireSupport(rate, candidates.people());
    if (candidates.list().isEmpty()) {
      return new Verdict(
          List.of(),
          0,
          thresholds.against(1, Cohort.NONE).at(rate),
          decision(Reason.NOBODY_ENROLLED, 1, Set.of()));
    }
    Verdict ofAll = byScores(candidates, rate);
    Predicate<Hit> comparable = hit -> Fitness.comparable(probe, hit.reference().quality());
    if (!ofAll.closest().stream().limit(Math.max(1, ofAll.matching())).allMatch(comparable)) {
      // A spoilt reference is in the way, but a fit one may still match.
      Candidates sound = candidates.keeping(comparable);
      if (!sound.list().isEmpty()) {
        Verdict ofSound = byScores(sound, rate);
        if (ofSound.matching() > 0) {
          return ofSound;
        }
      }
      Quality spoilt = probe != null ? probe : ofAll.closest().get(0).reference().quality();
      return tryAgain(ofAll, Reason.NO_FIT_PICTURE, Fitness.defects(spoilt, null));
    }
    return ofAll.matching() == 0 && Fitness.hidesLikeness(probe)
        ? tryAgain(ofAll, Reason.UNFIT_PICTURE, Fitness.defects(probe, null))
        : ofAll;
  }

  /** The references that a face matches beyond doubt, best first, and one for each person. */
  public List<Hit> clearMatches(Candidates candidates, @Nullable Quality face) {
    List<Hit> finalists =
        Ranking.of(candidates.keeping(hit -> Fitness.comparable(face, hit.reference().quality())))
            .finalists();
    if (finalists.isEmpty()) {
      return finalists;
    }
    double clear =
        thresholds.known()
            ? threshold(candidates, finalists.subList(0, 1)).at(CLEAR_RATE)
            : SAME_PICTURE;
    return finalists.stream()
        .filter(hit -> hit.score().deciding() > Math.min(clear, SAME_PICTURE))
        .filter(hit -> hit.score().deciding() > SAME_PICTURE || hit.score().credited() > clear)
        .toList();
  }

  /** Names the best finalist, unless the next few match too, as when one face has two names. */
  private Verdict byScores(Candidates candidates, double rate) {
    List<Hit> finalists = Ranking.of(candidates).finalists();
    Score best = finalists.get(0).score();
    for (int count = Math.min(finalists.size(), Ranking.FINALISTS); count > 1; count--) {
      Threshold threshold = threshold(candidates, finalists.subList(0, count));
      double bar = threshold.at(RIVAL_RATE * rate);
      if (finalists.get(count - 1).score().deciding() > bar
          && finalists.stream().limit(count).allMatch(hit -> hit.score().credited() > bar)) {
        return new Verdict(
            finalists,
            count,
            threshold.at(rate),
            decision(Reason.SEVERAL_MATCH, threshold.chanceOf(best.credited()), Set.of()));
      }
    }
    Threshold threshold = threshold(candidates, finalists.subList(0, 1));
    double bar = threshold.at(rate);
    Reason reason =
        best.deciding() > bar ? ofHighScore(best.credited(), bar) : Reason.BELOW_THRESHOLD;
    return new Verdict(
        finalists,
        reason == Reason.ABOVE_THRESHOLD ? 1 : 0,
        bar,
        decision(reason, threshold.chanceOf(best.credited()), Set.of()));
  }

  private static Reason ofHighScore(double credited, double threshold) {
    return credited > threshold ? Reason.ABOVE_THRESHOLD : Reason.PARTIAL_LIKENESS;
  }

  /**
   * The threshold for some people, with everybody else as the cohort. The other candidates are the
   * people most like the probe, and so show what its own camera gives strangers even in a gallery
   * that is mostly another's.
   */
  private Threshold threshold(Candidates candidates, List<Hit> suspects) {
    Set<String> names = suspects.stream().map(Hit::person).collect(Collectors.toSet());
    List<Candidate> near = candidates.list().stream().limit(Candidates.USUAL).toList();
    List<Candidate> others = near.stream().filter(each -> !names.contains(each.person())).toList();
    Threshold byCandidates =
        thresholds.against(
            (int) near.stream().mapToLong(each -> each.all().count()).sum(),
            Cohort.of(
                others.size(),
                Moments.of(others.size(), i -> others.get(i).closest().score().estimate())));
    if (twoStages) {
      return byCandidates;
    }
    Moments rest =
        candidates.list().stream()
            .filter(each -> names.contains(each.person()))
            .map(Candidate::all)
            .reduce(candidates.all().get(), Moments::minus);
    Threshold byEverybody =
        thresholds.against(
            (int) candidates.all().get().count(),
            Cohort.of(candidates.people() - names.size(), rest));
    return thresholds.known() && candidates.people() > near.size()
        ? byEverybody.and(byCandidates)
        : byEverybody;
  }

  private static Verdict tryAgain(Verdict byScores, Reason reason, Set<Defect> defects) {
    return new Verdict(
        byScores.closest(),
        0,
        byScores.threshold(),
        decision(reason, byScores.decision().chance(), defects));
  }

  private static Decision decision(Reason reason, double chance, Set<Defect> defects) {
    boolean tryAgain = reason == Reason.NO_FIT_PICTURE || reason == Reason.UNFIT_PICTURE;
    return new Decision(reason, chance, tryAgain ? defects : Set.of());
  }
}
