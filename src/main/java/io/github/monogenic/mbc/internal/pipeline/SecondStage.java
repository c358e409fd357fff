package io.github.monogenic.mbc.internal.pipeline;

import io.github.monogenic.mbc.internal.cells.CellProbe;
import io.github.monogenic.mbc.internal.cells.Cells;

/**
 * One probe's scores by the second stage. A model of many people can lower them, where its cosine
 * says that the two faces differ. It never raises them, since any two faces from a camera that it
 * never saw get a high cosine.
 */
public final class SecondStage {
  /** A model of fewer people knows too little of other faces to object. */
  private static final int MANY_PEOPLE = 65;

  /** The cosine from which a model has no objection. */
  private static final double AGREEING_COSINE = 0.2;

  /** What the score loses for each unit of cosine below that. */
  private static final double OBJECTION = 0.15;

  private final CellProbe probe;
  private final boolean heedsModel;

  SecondStage(Cells probe, FirstStage<?> first) {
    this.probe = CellProbe.of(probe);
    this.heedsModel =
        first instanceof FirstStage.Discriminant trained
            && trained.model().shape().people() >= MANY_PEOPLE;
  }

  /** Whether the first stage's score has a part in this one's. */
  boolean heedsModel() {
    return heedsModel;
  }

  /** The score against a reference, given the first stage's. */
  public double score(Cells reference, double first) {
    return probe.score(reference) - objection(first);
  }

  /** Roughly the {@link #score}, at a small part of its cost. */
  public double estimate(Cells reference, double first) {
    return probe.estimate(reference) - objection(first);
  }

  private double objection(double cosine) {
    return heedsModel ? OBJECTION * Math.max(0, AGREEING_COSINE - cosine) : 0;
  }
}
