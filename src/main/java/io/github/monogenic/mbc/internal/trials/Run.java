package io.github.monogenic.mbc.internal.trials;

import io.github.monogenic.mbc.image.LabelledFace;
import io.github.monogenic.mbc.work.Workers;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * What the rounds of one evaluation share: the faces, the listener to scores, and the record of
 * right and wrong answers. One thread at a time may report to it.
 */
public final class Run {
  private final FaceReader reader;
  private final Optional<Consumer<ScoredPair>> listener;
  private final long impostorPairs;
  private final Map<LabelledFace, Miss> misses = new LinkedHashMap<>();
  private final Map<String, Integer> asked = new HashMap<>();
  private final Map<String, Integer> right = new HashMap<>();

  /** A run in which a second stage scores about so many impostor pairs, or all for a listener. */
  public Run(FaceReader reader, Optional<Consumer<ScoredPair>> listener, long impostorPairs) {
    this.impostorPairs = impostorPairs;
    this.reader = reader;
    this.listener = listener;
  }

  /** The reader of its faces. */
  public FaceReader reader() {
    return reader;
  }

  /** Each probe's worst miss, the worst first. */
  public List<Miss> misses() {
    return misses.values().stream().sorted(Comparator.comparing(Miss::margin).reversed()).toList();
  }

  /** How each person's probes were answered, over all rounds. */
  public Answers answers() {
    return new Answers(Map.copyOf(asked), Map.copyOf(right));
  }

  Workers workers() {
    return reader.workers();
  }

  double impostorPairs() {
    return hasListener() ? Double.POSITIVE_INFINITY : (double) impostorPairs;
  }

  boolean hasListener() {
    return listener.isPresent();
  }

  void scored(ScoredPair pair) {
    listener.ifPresent(present -> present.accept(pair));
  }

  void answered(LabelledFace probe, boolean rightly) {
    asked.merge(probe.person(), 1, Integer::sum);
    right.merge(probe.person(), rightly ? 1 : 0, Integer::sum);
  }

  void missed(Miss miss) {
    misses.merge(miss.probe(), miss, (a, b) -> b.margin() > a.margin() ? b : a);
  }
}
