package io.github.monogenic.mbc.detect;

import java.util.ArrayList;
import java.util.List;

/** A close look: a cascade's verdicts on every window near one, at several sizes and tilts. */
final class Poll {
  static final Layout LAYOUT = new Layout(RowKernel.LANES, RowKernel.LANES, 1);

  private static final int GRID = RowKernel.LANES;
  private static final int CELLS = LAYOUT.cells(GRID);
  static double DETAIL = 1.5;

  private final Classifier classifier;
  private final Pyramid pyramid;
  private final Patch patch;

  Poll(Classifier classifier, Pyramid pyramid) {
    this.classifier = classifier;
    this.pyramid = pyramid;
    patch = new Patch(classifier, pyramid.faintest);
  }

  /** The windows that pass, of those around one at each scale, the largest last. */
  List<Hit> around(Window centre, double[] scales, boolean mirrored) {
    double reach = CELLS * scales[scales.length - 1];
    int side = (int) Math.ceil(reach * DETAIL);
    Plane upright = pyramid.upright(centre.scaled(side / DETAIL / Window.CELLS), side);
    Plane view = mirrored ? upright.mirrored() : upright;
    List<Hit> hits = new ArrayList<>();
    for (double scale : scales) {
      double corner = (side - CELLS * scale * DETAIL) / 2;
      view.sample(corner, corner, scale * DETAIL, CELLS, CELLS, patch.cells);
      patch.sum(GRID, GRID);
      for (int y = 0; y < GRID; y++) {
        Row row = patch.classify(y);
        for (int x = 0; x < GRID; x++) {
          if (row.depths[x] == classifier.stages()) {
            hits.add(
                new Hit(
                    centre.scaled(scale).moved(mirrored ? -offset(x) : offset(x), offset(y)),
                    row.margins[x]));
          }
        }
      }
    }
    return hits;
  }

  private static double offset(int index) {
    return (index - (GRID - 1) / 2.0) / Window.CELLS;
  }

  /** The hits' mean window, by strength, with their total strength. */
  static Hit mean(List<Hit> hits) {
    double x = 0;
    double y = 0;
    double size = 0;
    double tilt = 0;
    double total = 0;
    for (Hit hit : hits) {
      x += hit.strength() * hit.window().x();
      y += hit.strength() * hit.window().y();
      size += hit.strength() * hit.window().size();
      tilt += hit.strength() * hit.window().tilt();
      total += hit.strength();
    }
    return new Hit(new Window(x / total, y / total, size / total, tilt / total), total);
  }
}
