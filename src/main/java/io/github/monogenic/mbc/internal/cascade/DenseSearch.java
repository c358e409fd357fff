package io.github.monogenic.mbc.internal.cascade;

import java.util.ArrayList;
import java.util.List;

/** A close look: a cascade's verdicts on 8 by 8 windows a cell apart, at three sizes. */
final class DenseSearch {
  private static final int GRID = RowKernel.LANES;

  static final Layout LAYOUT = new Layout(GRID, GRID, 1);

  private static final double[] SCALES = {0.85, 1, 1.18};
  private static final int CELLS = LAYOUT.cells(GRID);

  /** Pixels to a cell in the upright view. With 1, interpolating twice blurs the eyes away. */
  private static final double DETAIL = 1.5;

  private static final int SIDE = (int) Math.ceil(CELLS * SCALES[2] * DETAIL);

  private final Classifier classifier;
  private final Pyramid pyramid;
  private final Patch patch;

  DenseSearch(Classifier classifier, Pyramid pyramid) {
    this.classifier = classifier;
    this.pyramid = pyramid;
    patch = new Patch(classifier, pyramid.faintest);
  }

  /** At a tenth of a poll's cost: whether a window very near one passes so many stages. */
  boolean precheck(Window centre, double stages) {
    int rows = GRID / 2;
    Plane view = pyramid.upright(centre, centre.cell(), CELLS, LAYOUT.cells(rows));
    System.arraycopy(view.pixels, 0, patch.cells, 0, view.pixels.length);
    patch.sum(GRID, rows);
    for (int y = 0; y < rows; y++) {
      for (float depth : patch.classify(y)) {
        if (depth >= stages) {
          return true;
        }
      }
    }
    return false;
  }

  /** The windows near one that pass every stage, as they are or as a mirror shows them. */
  List<Window> around(Window centre, boolean mirrored) {
    Plane view = pyramid.upright(centre, centre.cell() / DETAIL, SIDE, SIDE);
    if (mirrored) {
      view = view.mirrored();
    }
    List<Window> passed = new ArrayList<>();
    for (double scale : SCALES) {
      double corner = (SIDE - CELLS * scale * DETAIL) / 2;
      view.sample(corner, corner, scale * DETAIL, CELLS, CELLS, patch.cells);
      patch.sum(GRID, GRID);
      for (int y = 0; y < GRID; y++) {
        float[] depths = patch.classify(y);
        for (int x = 0; x < GRID; x++) {
          if (depths[x] == classifier.stages()) {
            passed.add(centre.scaled(scale).moved(mirrored ? -offset(x) : offset(x), offset(y)));
          }
        }
      }
    }
    return passed;
  }

  private static double offset(int index) {
    return (index - (GRID - 1) / 2.0) / Window.CELLS;
  }
}
