package io.github.monogenic.mbc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.monogenic.mbc.image.Face;
import io.github.monogenic.mbc.image.GrayImage;
import io.github.monogenic.mbc.image.LabelledFace;
import io.github.monogenic.mbc.internal.bfld.LiteralLda;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The whole fast path against the literal one. */
class PaperPresetTest {
  private static final double[] WEIGHTS = {0.45, 0.275, 0.275};

  @ParameterizedTest
  @CsvSource({"130,150", "64,64", "63,75", "67,71"})
  void untrainedScoresAreTheEquations(int width, int height) {
    GrayImage a = Fixtures.FACES.crop(1, 0).resize(width, height);
    GrayImage b = Fixtures.FACES.crop(1, 1).resize(width, height);
    int[][][] countsOfA = LiteralMbc.paperHistograms(a);
    int[][][] countsOfB = LiteralMbc.paperHistograms(b);
    double fused = 0;
    List<Method> singles = List.of(Method.MBC_A, Method.MBC_P, Method.MBC_O);
    for (int i = 0; i < 3; i++) {
      double expected = LiteralMbc.intersection(countsOfA[i], countsOfB[i]);
      Mbc single = Mbc.builder(Preset.PAPER).size(width, height).method(singles.get(i)).build();
      assertThat(score(single, a, b)).isCloseTo(expected, within(3e-4));
      fused += WEIGHTS[i] * expected;
    }
    Mbc paper = Mbc.builder(Preset.PAPER).size(width, height).build();
    assertThat(score(paper, a, b)).isCloseTo(fused, within(3e-4));
  }

  @Test
  void trainedScoresAreTheEquationsWithUnevenCounts() {
    int[] personOf = {0, 0, 0, 0, 1, 1, 2, 3, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 7, 8, 9};
    int n = 18;
    List<GrayImage> faces =
        IntStream.range(0, personOf.length)
            .mapToObj(i -> Fixtures.FACES.crop(personOf[i], i).resize(56, 64))
            .toList();
    List<int[][][]> counts = faces.stream().map(LiteralMbc::paperHistograms).toList();
    double[] expected = new double[2];
    for (int component = 0; component < 3; component++) {
      for (int block = 0; block < 16; block++) {
        double[][] samples = new double[faces.size()][];
        for (int i = 0; i < samples.length; i++) {
          samples[i] = Arrays.stream(counts.get(i)[component][block]).asDoubleStream().toArray();
        }
        LiteralLda lda =
            new LiteralLda(Arrays.copyOf(samples, n), Arrays.copyOf(personOf, n), 8, 0.3);
        expected[0] += WEIGHTS[component] / 16 * lda.cosine(samples[n], samples[n - 1]);
        expected[1] += WEIGHTS[component] / 16 * lda.cosine(samples[n + 1], samples[n + 2]);
      }
    }
    Mbc trained =
        Mbc.builder(Preset.PAPER)
            .size(56, 64)
            .build()
            .train(
                IntStream.range(0, n)
                    .mapToObj(i -> LabelledFace.of("p" + personOf[i], Face.ofCrop(faces.get(i))))
                    .toList());
    assertThat(score(trained, faces.get(n), faces.get(n - 1))).isCloseTo(expected[0], within(2e-3));
    assertThat(score(trained, faces.get(n + 1), faces.get(n + 2)))
        .isCloseTo(expected[1], within(2e-3));
  }

  @ParameterizedTest
  @CsvSource({"0.3,40", "2.5,-900", "1e-20,0", "1e30,0"})
  void gainAndOffsetChangeNothing(float gain, float offset) {
    GrayImage face = Fixtures.FACES.crop(2, 0).resize(130, 150);
    float[] pixels = face.toArray();
    for (int i = 0; i < pixels.length; i++) {
      pixels[i] = pixels[i] * gain + offset;
    }
    assertThat(score(Mbc.paper(), face, GrayImage.of(130, 150, pixels))).isGreaterThan(0.999);
  }

  private static double score(Mbc mbc, GrayImage a, GrayImage b) {
    return mbc.similarity(mbc.extract(Face.ofCrop(a)), mbc.extract(Face.ofCrop(b)));
  }
}
