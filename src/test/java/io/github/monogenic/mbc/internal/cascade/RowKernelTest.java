package io.github.monogenic.mbc.internal.cascade;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.offset;

import io.github.monogenic.mbc.internal.cascade.Stage.Rectangle;
import io.github.monogenic.mbc.internal.cascade.Stage.Split;
import io.github.monogenic.mbc.internal.cascade.Stage.Tree;
import io.github.monogenic.mbc.internal.pixels.Pixels;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Method;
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
  void noVectorPassesBetweenMethodsWhereTheJitCouldBoxIt() {
    assertThat(RowKernel.FASTEST.getClass().getDeclaredMethods())
        .extracting(Method::toString)
        .isNotEmpty()
        .noneMatch(signature -> signature.contains("jdk.incubator.vector"));
  }

  @Test
  void eachCascadeShipsWithItsLicence() throws IOException {
    for (String name : List.of("frontalface_alt2", "eye", "lefteye_2splits")) {
      try (InputStream in =
          CascadeFile.class.getResourceAsStream("haarcascade_" + name + ".license.txt")) {
        assertThat(in.readAllBytes()).asString().contains("Intel License Agreement", "Created by");
      }
    }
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
      Criterion criterion = new Criterion(1 + random.nextInt(6), random.nextInt(3) * 0.2f);
      new PlainRowKernel().classify(Classifiers.SWEEP, criterion, sums, origin, contrasts, plain);
      RowKernel.FASTEST.classify(Classifiers.SWEEP, criterion, sums, origin, contrasts, vector);
      assertThat(vector).containsExactly(plain);
    }
  }

  @ParameterizedTest
  @CsvSource({"frontalface_alt2, 1", "frontalface_alt2, 2", "eye, 1", "lefteye_2splits, 1"})
  void integralImagesGiveWhatAddingUpCellsDoes(String name, int step) {
    List<Stage> stages = CascadeFile.read(name);
    Layout layout = new Layout(24, 20, step);
    Patch patch = new Patch(new Classifier(stages, layout));
    Random random = new Random(3);
    byte[] values = new byte[layout.cells(21) * layout.cells(20)];
    random.nextBytes(values);
    Pixels cells = Pixels.of(layout.cells(21), layout.cells(20), values);
    patch.load(cells::copyRow, 0, 0, 1, 21, 20);
    for (Criterion criterion : List.of(new Criterion(stages.size(), 0), new Criterion(2, 0.1f))) {
      int passed = 0;
      for (int y = 0; y < 20; y++) {
        float[] margins = patch.classify(y, criterion, 0);
        for (int x = 0; x < 21; x++) {
          float margin = margin(stages, criterion, cells.copy(step * x, step * y, 20, 20));
          assertThat(margins[x]).isCloseTo(margin, offset(1e-4f));
          passed += margin >= 2 - criterion.stages() ? 1 : 0;
        }
      }
      assertThat(passed).as("windows that pass two stages").isPositive();
    }
  }

  private static float margin(List<Stage> stages, Criterion criterion, Pixels cells) {
    double sum = 0;
    double squares = 0;
    for (int y = 1; y < 19; y++) {
      for (int x = 1; x < 19; x++) {
        double cell = cells.at(x, y);
        sum += cell;
        squares += cell * cell;
      }
    }
    double contrast = Math.sqrt(18 * 18 * squares - sum * sum);
    float total = 0;
    for (int s = 0; s < criterion.stages(); s++) {
      Stage stage = stages.get(s);
      float votes = 0;
      for (Tree tree : stage.trees()) {
        votes +=
            List.of(tree.first(), tree.second()).stream()
                .filter(split -> feature(split, cells) < contrast * split.threshold())
                .map(Split::vote)
                .findFirst()
                .orElse(tree.otherwise());
      }
      total += votes - stage.threshold();
      if (votes < stage.threshold() || total < criterion.leastMargin(s)) {
        return s - criterion.stages();
      }
    }
    return total;
  }

  private static double feature(Split split, Pixels cells) {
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
          total += inside ? r.weight() * cells.at(x, y) : 0;
        }
      }
    }
    return total;
  }

  private static boolean within(int offset, int length) {
    return offset >= 0 && offset < length;
  }
}
