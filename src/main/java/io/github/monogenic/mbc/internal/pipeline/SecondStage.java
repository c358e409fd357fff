package io.github.monogenic.mbc.internal.pipeline;

import io.github.monogenic.mbc.internal.cells.CellProbe;
import io.github.monogenic.mbc.internal.cells.Cells;

/**
 * One probe's scores by the second stage, with a trained first stage's say in them. For one thread.
 */
public final class SecondStage {
  private static final double COSINE_WEIGHT = 0.05;

  private final CellProbe probe;
  private final boolean fuses;

  SecondStage(Cells probe, boolean fuses) {
    this.probe = CellProbe.of(probe);
    this.fuses = fuses;
  }

  /** Whether the first stage's score has a part in this one's. */
  boolean fuses() {
    return fuses;
  }

  /** The score against a reference, given the first stage's. */
  public double score(Cells reference, double first) {
    return fused(probe.score(reference), first);
  }

  /** Roughly the {@link #score}, at a small part of its cost. */
  public double estimate(Cells reference, double first) {
    return fused(probe.estimate(reference), first);
  }

  private double fused(double cells, double cosine) {
    return fuses && cells < 1 ? cells + COSINE_WEIGHT * cosine : cells;
  }
}
