package io.github.monogenic.mbc.internal.cascade;

import io.github.monogenic.mbc.internal.cascade.Stage.Rectangle;
import io.github.monogenic.mbc.internal.cascade.Stage.Split;
import io.github.monogenic.mbc.internal.cascade.Stage.Tree;
import java.util.List;

/** A cascade's stages as flat arrays for the kernels, with corners as offsets into a layout. */
final class Classifier {
  /** Per split in {@link #corners}: three rectangles' corners, to be taken as a - b - c + d. */
  static final int CORNERS = 12;

  /** Per split in {@link #numbers}: three weights, then these. */
  static final int NUMBERS = 6;

  static final int THRESHOLD = 3;
  static final int VOTE = 4;
  static final int OTHERWISE = 5;

  final Layout layout;
  final int[] corners;
  final float[] numbers;

  /** Stage s has the splits from {@code starts[s]} up to {@code starts[s + 1]}, two to a tree. */
  final int[] starts;

  final float[] thresholds;
  final boolean diagonal;

  /** Whether every tree's second split repeats its first, and so need not be tried. */
  final boolean stumps;

  Classifier(List<Stage> stages, Layout layout) {
    this.layout = layout;
    starts = new int[stages.size() + 1];
    thresholds = new float[stages.size()];
    for (int s = 0; s < stages.size(); s++) {
      starts[s + 1] = starts[s] + 2 * stages.get(s).trees().size();
      thresholds[s] = stages.get(s).threshold();
    }
    corners = new int[CORNERS * starts[stages.size()]];
    numbers = new float[NUMBERS * starts[stages.size()]];
    int next = 0;
    boolean any = false;
    for (Stage stage : stages) {
      for (Tree tree : stage.trees()) {
        any |= put(next++, tree.first(), tree);
        any |= put(next++, tree.second(), tree);
      }
    }
    diagonal = any;
    stumps =
        stages.stream()
            .flatMap(stage -> stage.trees().stream())
            .allMatch(tree -> tree.first().equals(tree.second()));
  }

  /** The cascade as it was trained: every stage, by any margin. */
  Criterion everyStage() {
    return new Criterion(stages(), 0);
  }

  int stages() {
    return thresholds.length;
  }

  private boolean put(int index, Split split, Tree tree) {
    for (int r = 0; r < split.rectangles().size(); r++) {
      Rectangle rectangle = split.rectangles().get(r);
      System.arraycopy(cornersOf(rectangle), 0, corners, CORNERS * index + 4 * r, 4);
      numbers[NUMBERS * index + r] = rectangle.weight();
    }
    numbers[NUMBERS * index + THRESHOLD] = split.threshold();
    numbers[NUMBERS * index + VOTE] = split.vote();
    numbers[NUMBERS * index + OTHERWISE] = tree.otherwise();
    return split.rectangles().get(0).diagonal();
  }

  private int[] cornersOf(Rectangle r) {
    int x = r.x();
    int y = r.y();
    int w = r.width();
    int h = r.height();
    if (r.diagonal()) {
      int o = layout.size();
      return new int[] {
        o + layout.index(x, y),
        o + layout.index(x - h, y + h),
        o + layout.index(x + w, y + w),
        o + layout.index(x + w - h, y + w + h)
      };
    }
    return new int[] {
      layout.index(x, y), layout.index(x + w, y), layout.index(x, y + h), layout.index(x + w, y + h)
    };
  }
}
