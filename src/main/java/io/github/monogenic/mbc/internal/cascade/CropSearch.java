package io.github.monogenic.mbc.internal.cascade;

import io.github.monogenic.mbc.internal.pixels.Pixels;
import java.util.List;

/**
 * Looks for the face that fills a crop, with the face cascade. It tries the usual framings first,
 * and stops at the first window that passes. For one thread.
 */
public final class CropSearch {
  /** The columns of the thumbnail that is searched. */
  public static final int WIDTH = 28;

  /** The thumbnail's rows, at which a face that fills it has its natural proportions. */
  public static final int HEIGHT = 32;

  /** The eyes' distance in sides of the cascade's window. */
  private static final double EYE_SPAN = 0.37;

  /** The eyes' height above the window's centre, in its sides. */
  private static final double EYE_RISE = 0.113;

  /**
   * Windows about one framing.
   *
   * @param span the distance between the eyes, as a share of the crop's width
   * @param level the depth of the eyes, as a share of its height
   * @param reach how many cells the windows move each way
   */
  private record Look(double span, double level, int reach) {}

  /** The standard framing, one with the whole head, and one from brows to lips; then between. */
  private static final List<Look> LOOKS =
      List.of(
          new Look(0.44, 0.335, 0),
          new Look(0.37, 0.46, 0),
          new Look(0.57, 0.26, 0),
          new Look(0.44, 0.335, 1),
          new Look(0.37, 0.46, 3),
          new Look(0.57, 0.26, 1),
          new Look(0.5, 0.33, 2),
          new Look(0.42, 0.4, 2));

  /**
   * The window that was most like a face.
   *
   * @param likeness the share of the cascade's stages that it passed
   * @param middle the place midway between its eyes, as a share of the crop's width
   * @param level the depth of its eyes, as a share of the crop's height
   * @param span the distance between its eyes, as a share of the crop's width
   */
  public record Sighting(double likeness, double middle, double level, double span) {}

  private final Patch patch = new Patch(Classifiers.FACE);

  /** Searches a thumbnail, given row by row. */
  public Sighting in(float[] thumbnail) {
    Raster plane = Pixels.of(WIDTH, HEIGHT, thumbnail)::copyRow;
    Sighting best = new Sighting(0, 0.5, LOOKS.get(0).level, LOOKS.get(0).span);
    for (int i = 0; i < LOOKS.size() && best.likeness < 1; i++) {
      best = improve(best, plane, LOOKS.get(i));
    }
    return best;
  }

  private Sighting improve(Sighting known, Raster plane, Look look) {
    int windows = 2 * look.reach + 1;
    int cells = DenseSearch.LAYOUT.cells(windows);
    double side = look.span * WIDTH / EYE_SPAN;
    double cell = side / Window.CELLS;
    double top = look.level * HEIGHT + EYE_RISE * side - cells * cell / 2;
    patch.load(plane, (WIDTH - cells * cell) / 2, top, cell, windows, windows);
    Sighting best = known;
    for (int row = 0; row < windows && best.likeness < 1; row++) {
      int down = outward(row);
      float[] margins = patch.classify(look.reach + down, Classifiers.FACE.everyStage(), 0);
      for (int column = 0; column < windows; column++) {
        int right = outward(column);
        double passed = Classifiers.FACE.stages() + Math.min(0, margins[look.reach + right]);
        double likeness = passed / Classifiers.FACE.stages();
        if (likeness > best.likeness) {
          best =
              new Sighting(
                  likeness,
                  0.5 + right * cell / WIDTH,
                  look.level + down * cell / HEIGHT,
                  look.span);
        }
      }
    }
    return best;
  }

  /** 0, 1, -1, 2, -2 and so on. */
  private static int outward(int index) {
    return index % 2 == 0 ? -index / 2 : (index + 1) / 2;
  }
}
