package io.github.monogenic.mbc.internal.cascade;

/**
 * Runs a whole cascade near one window: on 8 by 8 windows a cell apart, at three sizes. Reused, by
 * one thread.
 */
final class DenseSearch {
  private static final int GRID = RowKernel.LANES;

  static final Layout LAYOUT = new Layout(GRID, GRID, 1);

  private static final double[] SCALES = {0.85, 1, 1.18};
  private static final int CELLS = LAYOUT.cells(GRID);

  /** Pixels to a cell in the upright view. With 1, interpolating twice blurs the eyes away. */
  private static final double DETAIL = 1.5;

  private static final int SIDE = (int) Math.ceil(CELLS * SCALES[2] * DETAIL);

  private final Pyramid pyramid;
  private final Patch patch;
  private final Criterion everyStage;
  private final UprightView view;
  private final UprightView smallView;

  DenseSearch(Classifier classifier, Pyramid pyramid) {
    this.pyramid = pyramid;
    patch = new Patch(classifier);
    everyStage = classifier.everyStage();
    view = new UprightView(pyramid, SIDE, SIDE);
    smallView = new UprightView(pyramid, CELLS, LAYOUT.cells(GRID / 2));
  }

  /** Whether any of 8 by 4 windows of one size passes: about a tenth of the work of a search. */
  boolean anyPasses(Window centre, Criterion criterion) {
    patch.load(smallView.around(centre, centre.cell(), false), 0, 0, 1, GRID, GRID / 2);
    for (int y = 0; y < GRID / 2; y++) {
      for (float margin : patch.classify(y, criterion, pyramid.leastDeviation())) {
        if (margin >= 0) {
          return true;
        }
      }
    }
    return false;
  }

  /** Adds a vote for each window that passes every stage, as it is or as a mirror shows it. */
  void around(Window centre, boolean mirrored, Votes votes) {
    Raster upright = view.around(centre, centre.cell() / DETAIL, mirrored);
    for (double scale : SCALES) {
      double corner = (SIDE - CELLS * scale * DETAIL) / 2;
      patch.load(upright, corner, corner, scale * DETAIL, GRID, GRID);
      int count = 0;
      double right = 0;
      double down = 0;
      for (int y = 0; y < GRID; y++) {
        float[] margins = patch.classify(y, everyStage, pyramid.leastDeviation());
        for (int x = 0; x < GRID; x++) {
          if (margins[x] >= 0) {
            count++;
            right += mirrored ? -offset(x) : offset(x);
            down += offset(y);
          }
        }
      }
      if (count > 0) {
        votes.add(centre.scaled(scale).moved(right / count, down / count), count);
      }
    }
  }

  /** From the grid's centre to a window's, in windows' sides. */
  private static double offset(int index) {
    return (index - (GRID - 1) / 2.0) / Window.CELLS;
  }
}
