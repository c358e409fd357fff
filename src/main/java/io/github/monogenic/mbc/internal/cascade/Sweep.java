package io.github.monogenic.mbc.internal.cascade;

import io.github.monogenic.mbc.work.Workers;
import java.util.ArrayList;
import java.util.List;

/**
 * Scans a whole photo coarsely: every other window at each scale, through the first stages only.
 * The windows that pass are candidates, weighted by their margins. Reused, by one thread.
 */
final class Sweep {
  static final Layout LAYOUT = new Layout(96, 64, 2);

  private static final double SCALE_STEP = 1.19;

  /** Cells past the photo's edges, since a face's window is wider than a tight crop of it. */
  private static final int OVERHANG = 5;

  private final Pyramid pyramid;
  private final Patch ownPatch = new Patch(Classifiers.SWEEP);

  Sweep(Pyramid pyramid) {
    this.pyramid = pyramid;
  }

  private record Tile(double left, double top, double cell, int columns, int rows) {}

  List<Detection> candidates(int smallest, Workers workers) {
    List<Tile> tiles = tiles(smallest);
    int shares = Math.min(tiles.size(), workers.threads());
    return workers
        .map(
            "finding faces",
            shares,
            share -> {
              Patch patch = share == 0 ? ownPatch : new Patch(Classifiers.SWEEP);
              List<Detection> hits = new ArrayList<>();
              for (int i = share; i < tiles.size(); i += shares) {
                scan(tiles.get(i), patch, hits);
              }
              return hits;
            })
        .stream()
        .flatMap(List::stream)
        .toList();
  }

  private List<Tile> tiles(int smallest) {
    List<Tile> tiles = new ArrayList<>();
    int width = pyramid.width;
    int height = pyramid.height;
    for (double cell = (double) smallest / Window.CELLS;
        windows(Math.min(width, height), cell) > 0;
        cell *= SCALE_STEP) {
      int columns = windows(width, cell);
      int rows = windows(height, cell);
      double left = (width - LAYOUT.cells(columns) * cell) / 2;
      double top = (height - LAYOUT.cells(rows) * cell) / 2;
      double step = LAYOUT.step() * cell;
      for (int y = 0; y < rows; y += LAYOUT.rows()) {
        for (int x = 0; x < columns; x += LAYOUT.columns()) {
          tiles.add(
              new Tile(
                  left + x * step,
                  top + y * step,
                  cell,
                  Math.min(LAYOUT.columns(), columns - x),
                  Math.min(LAYOUT.rows(), rows - y)));
        }
      }
    }
    return tiles;
  }

  private static int windows(int pixels, double cell) {
    return Math.floorDiv((int) (pixels / cell) + 2 * OVERHANG - Window.CELLS, LAYOUT.step()) + 1;
  }

  private void scan(Tile tile, Patch patch, List<Detection> hits) {
    int halvings = pyramid.halvings(tile.cell);
    double unit = 1 << halvings;
    patch.load(
        pyramid.octave(halvings),
        tile.left / unit,
        tile.top / unit,
        tile.cell / unit,
        tile.columns,
        tile.rows);
    double size = Window.CELLS * tile.cell;
    double step = LAYOUT.step() * tile.cell;
    Criterion criterion = Strictness.of(size, pyramid).sweep();
    for (int y = 0; y < tile.rows; y++) {
      float[] margins = patch.classify(y, criterion, pyramid.leastDeviation());
      for (int x = 0; x < tile.columns; x++) {
        if (margins[x] >= 0) {
          Window window =
              new Window(tile.left + x * step + size / 2, tile.top + y * step + size / 2, size, 0);
          hits.add(new Detection(window, margins[x] / criterion.stages()));
        }
      }
    }
  }
}
