package io.github.monogenic.mbc.internal.algebra;

import static io.github.monogenic.mbc.internal.kernels.Kernels.PANEL;

import io.github.monogenic.mbc.internal.kernels.Kernels;
import io.github.monogenic.mbc.internal.support.LazyList;
import java.util.List;
import java.util.stream.IntStream;

/** A dense matrix in panels of 64 columns, so that a product works on one in the cache. */
public final class Panels {
  private final float[][] panels;
  private final int rows;
  private final int columns;

  public Panels(int rows, int columns) {
    this.rows = rows;
    this.columns = columns;
    this.panels = new float[count(columns)][rows * PANEL];
  }

  /** The panels that so many columns need. */
  public static int count(int columns) {
    return (columns + PANEL - 1) / PANEL;
  }

  public int rows() {
    return rows;
  }

  public int columns() {
    return columns;
  }

  public float get(int row, int column) {
    return panels[column / PANEL][row * PANEL + column % PANEL];
  }

  public void add(int row, int column, double value) {
    panels[column / PANEL][row * PANEL + column % PANEL] += (float) value;
  }

  /** The rows, each copied when it is asked for. */
  public List<SparseVector> asRows() {
    int[] positions = IntStream.range(0, columns).toArray();
    return new LazyList<>(
        rows,
        row -> {
          float[] values = new float[columns];
          for (int at = 0; at < columns; at += PANEL) {
            System.arraycopy(
                panels[at / PANEL], row * PANEL, values, at, Math.min(PANEL, columns - at));
          }
          return new SparseVector(positions, values);
        });
  }

  /** The product of a matrix, given as its rows, and this one. */
  public Panels leftTimes(List<SparseVector> left) {
    Panels product = new Panels(left.size(), columns);
    for (int panel = 0; panel < panels.length; panel++) {
      for (int row = 0; row < left.size(); row++) {
        SparseVector vector = left.get(row);
        Kernels.fastest()
            .sumRows(
                panels[panel], vector.positions, vector.values, product.panels[panel], row * PANEL);
      }
    }
    return product;
  }

  /**
   * Adds {@code other}, less the outer product of {@code scales} and the one row of {@code row}.
   */
  void addLess(Panels other, float[] scales, Panels row) {
    for (int panel = 0; panel < panels.length; panel++) {
      for (int i = 0; i < rows; i++) {
        for (int j = 0; j < PANEL; j++) {
          int at = i * PANEL + j;
          panels[panel][at] += other.panels[panel][at] - scales[i] * row.panels[panel][j];
        }
      }
    }
  }
}
