package io.github.monogenic.mbc.internal.bfld;

import static io.github.monogenic.mbc.internal.kernels.Kernels.PACKED;
import static io.github.monogenic.mbc.internal.kernels.Kernels.PANEL;

import io.github.monogenic.mbc.internal.algebra.Panels;
import io.github.monogenic.mbc.internal.algebra.SparseVector;
import io.github.monogenic.mbc.internal.kernels.Kernels;
import java.util.Arrays;

/**
 * One block's learned directions, followed by its count sketch, both about the training mean.
 * Projecting is bound by memory, so weights are bytes, with a scale for each bin.
 */
public final class BlockProjection {
  private static final ThreadLocal<float[]> FACTORS = ThreadLocal.withInitial(() -> new float[0]);

  private final int dimensions;

  /** For each bin, what its weights are multiplied by. */
  public final float[] scales;

  /** Panels of signed bytes, packed as the kernels take them. */
  public final int[][] weights;

  /** The projection of the training mean. */
  public final float[] centre;

  public BlockProjection(int dimensions, float[] scales, int[][] weights, float[] centre) {
    this.dimensions = dimensions;
    this.scales = scales;
    this.weights = weights;
    this.centre = centre;
  }

  static BlockProjection of(Panels directions, float[] mean, int sketch) {
    int dimensions = directions.columns();
    float[] scales = new float[directions.rows()];
    int[][] weights = new int[Panels.count(dimensions)][scales.length * PACKED];
    for (int bin = 0; bin < scales.length; bin++) {
      for (int d = 0; d < dimensions; d++) {
        scales[bin] = Math.max(scales[bin], Math.abs(directions.get(bin, d)) / Byte.MAX_VALUE);
      }
      for (int d = 0; d < dimensions && scales[bin] >= Float.MIN_NORMAL; d++) {
        int weight = Math.round(directions.get(bin, d) / scales[bin]) & 0xFF;
        weights[d / PANEL][bin * PACKED + d % PACKED] |= weight << (d % PANEL / PACKED * Byte.SIZE);
      }
    }
    BlockProjection uncentred =
        new BlockProjection(dimensions, scales, weights, new float[dimensions + sketch]);
    return new BlockProjection(
        dimensions, scales, weights, uncentred.apply(SparseVector.dense(mean)));
  }

  /** Whether training found any direction in which people differ. */
  boolean discriminates() {
    return Arrays.stream(weights[0]).anyMatch(four -> four != 0);
  }

  float[] apply(SparseVector block) {
    float[] projected = new float[centre.length];
    if (centre.length > dimensions) {
      CountSketch.add(block, projected, dimensions);
    }
    if (FACTORS.get().length < block.values.length) {
      FACTORS.set(new float[scales.length]);
    }
    float[] factors = FACTORS.get();
    for (int i = 0; i < block.values.length; i++) {
      factors[i] = block.values[i] * scales[block.positions[i]];
    }
    float[] sums = new float[weights.length * PANEL];
    for (int panel = 0; panel < weights.length; panel++) {
      Kernels.fastest()
          .sumPackedRows(weights[panel], block.positions, factors, sums, panel * PANEL);
    }
    System.arraycopy(sums, 0, projected, 0, dimensions);
    for (int i = 0; i < projected.length; i++) {
      projected[i] -= centre[i];
    }
    return projected;
  }
}
