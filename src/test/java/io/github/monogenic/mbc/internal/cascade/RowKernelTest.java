package io.github.monogenic.mbc.internal.cascade;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.monogenic.mbc.internal.cascade.Stage.Rectangle;
import io.github.monogenic.mbc.internal.cascade.Stage.Split;
import io.github.monogenic.mbc.internal.cascade.Stage.Tree;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RowKernelTest {
  @Test
  void vectorsAreUsedJustWhenTheirModuleIsPresent() {
    boolean present = ModuleLayer.boot().findModule("jdk.incubator.vector").isPresent();
    assertThat(RowKernel.FASTEST.getClass().getSimpleName())
        .isEqualTo(present ? "VectorRowKernel" : "PlainRowKernel");
  }

  @Test
  void theFastestKernelAgreesWithThePlainOne() {
    Random random = new Random(2);
    float[] sums = new float[Sweep.LAYOUT.size()];
    for (int i = 0; i < sums.length; i++) {
      sums[i] = random.nextFloat();
    }
    float[] contrasts = new float[Sweep.LAYOUT.columns()];
    for (int origin = 0; origin < 5000; origin += contrasts.length) {
      float[] plain = new float[contrasts.length];
      for (int i = 0; i < plain.length; i++) {
        contrasts[i] = 100 * random.nextFloat();
        plain[i] = random.nextInt(5) == 0 ? -1 : 0;
      }
      float[] vector = plain.clone();
      new PlainRowKernel().classify(Classifiers.SWEEP, sums, origin, contrasts, plain);
      RowKernel.FASTEST.classify(Classifiers.SWEEP, sums, origin, contrasts, vector);
      assertThat(vector).containsExactly(plain);
    }
  }

  @ParameterizedTest
  @CsvSource({"frontalface_alt2, 1", "frontalface_alt2, 2", "eye, 1", "lefteye_2splits, 1"})
  void integralImagesGiveWhatAddingUpCellsDoes(String name, int step) {
    List<Stage> stages = CascadeFile.read(name);
    Layout layout = new Layout(24, 20, step);
    Patch patch = new Patch(new Classifier(stages, layout), 0);
    Random random = new Random(3);
    for (int i = 0; i < patch.cells.length; i++) {
      patch.cells[i] = random.nextInt(256);
    }
    patch.sum(21, 20);
    int deepest = 0;
    for (int y = 0; y < 20; y++) {
      float[] depths = patch.classify(y);
      for (int x = 0; x < 21; x++) {
        int width = layout.cells(21);
        int corner = step * (y * width + x);
        int depth = depth(stages, new Plane(width, 0, patch.cells), corner);
        assertThat(depths[x]).isEqualTo(depth);
        deepest = Math.max(deepest, depth);
      }
    }
    assertThat(deepest).isGreaterThan(1);
  }

  private static int depth(List<Stage> stages, Plane cells, int corner) {
    double sum = 0;
    double squares = 0;
    for (int y = 1; y < 19; y++) {
      for (int x = 1; x < 19; x++) {
        double cell = cells.at(corner + x, y);
        sum += cell;
        squares += cell * cell;
      }
    }
    double contrast = Math.sqrt(18 * 18 * squares - sum * sum);
    int depth = 0;
    for (Stage stage : stages) {
      float votes = 0;
      for (Tree tree : stage.trees()) {
        votes +=
            List.of(tree.first(), tree.second()).stream()
                .filter(split -> feature(split, cells, corner) < contrast * split.threshold())
                .map(Split::vote)
                .findFirst()
                .orElse(tree.otherwise());
      }
      if (votes < stage.threshold()) {
        break;
      }
      depth++;
    }
    return depth;
  }

  private static double feature(Split split, Plane cells, int corner) {
    double total = 0;
    for (Rectangle r : split.rectangles()) {
      for (int y = 0; y < 20; y++) {
        for (int x = 0; x < 20; x++) {
          int dx = x - r.x();
          int dy = y - r.y();
          boolean inside =
              r.diagonal()
                  ? within(dy + dx + 1, 2 * r.width()) && within(dy - dx - 1, 2 * r.height())
                  : within(dx, r.width()) && within(dy, r.height());
          total += inside ? r.weight() * cells.at(corner + x, y) : 0;
        }
      }
    }
    return total;
  }

  private static boolean within(int offset, int length) {
    return offset >= 0 && offset < length;
  }
}
