package io.github.monogenic.mbc.eval;

import io.github.monogenic.mbc.eval.Mistake.Scored;
import io.github.monogenic.mbc.image.LabelledFace;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Gathers one split's ranks and scores, a probe at a time. Not thread-safe. */
final class Ranking {
  private final List<LabelledFace> faces;
  private final Split split;
  private final int[] gallery;
  private final int[] owners;
  private final Map<String, Integer> people = new HashMap<>();
  private final int[] probesAtRank;
  private final Tally genuine;
  private final Tally impostors;

  Ranking(List<LabelledFace> faces, Split split, int scoreLimit) {
    this.faces = faces;
    this.split = split;
    this.gallery = split.gallery().stream().toArray();
    this.owners = new int[gallery.length];
    for (int i = 0; i < gallery.length; i++) {
      owners[i] = people.computeIfAbsent(faces.get(gallery[i]).person(), name -> people.size());
    }
    this.probesAtRank = new int[people.size()];
    this.genuine = Tally.ofGenuine(scoreLimit);
    this.impostors = Tally.ofImpostors(scoreLimit);
  }

  Split split() {
    return split;
  }

  /** Ranks the people by their best score. Those tied with the right person come before them. */
  Optional<Mistake> add(LabelledFace probe, double[] scores) {
    int person = people.getOrDefault(probe.person(), -1);
    double[] best = new double[people.size()];
    Arrays.fill(best, Run.NO_SCORE);
    for (int i = 0; i < gallery.length; i++) {
      double score = scores[gallery[i]];
      best[owners[i]] = Math.max(best[owners[i]], score);
      if (owners[i] == person) {
        genuine.add(score);
      } else if (score != Run.NO_SCORE) {
        impostors.add(score);
      }
    }
    if (person >= 0 && best[person] != Run.NO_SCORE) {
      int ahead = (int) Arrays.stream(best).filter(score -> score >= best[person]).count() - 1;
      probesAtRank[ahead]++;
      if (ahead == 0) {
        return Optional.empty();
      }
    }
    Optional<Scored> right = closest(scores, owner -> owner == person);
    return closest(scores, owner -> owner != person)
        .map(
            chosen ->
                new Mistake(
                    probe,
                    Optional.of(chosen),
                    right,
                    right.map(own -> chosen.score() - own.score()).orElse(0.0)));
  }

  Round round() {
    List<Double> cmc = new ArrayList<>();
    double probes = split.probes().cardinality();
    int found = 0;
    for (int count : probesAtRank) {
      found += count;
      cmc.add(found / probes);
    }
    ErrorRates rates = new ErrorRates(genuine, impostors);
    return new Round(cmc.get(0), cmc, rates, rates);
  }

  private Optional<Scored> closest(double[] scores, IntPredicate owner) {
    return IntStream.range(0, gallery.length)
        .filter(i -> owner.test(owners[i]) && scores[gallery[i]] != Run.NO_SCORE)
        .mapToObj(i -> new Scored(faces.get(gallery[i]), scores[gallery[i]]))
        .max(Comparator.comparingDouble(Scored::score));
  }
}
