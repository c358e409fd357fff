package io.github.monogenic.mbc.eval;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.monogenic.mbc.Mbc;
import io.github.monogenic.mbc.Method;
import io.github.monogenic.mbc.RealFaces;
import io.github.monogenic.mbc.detect.FaceDetector;
import io.github.monogenic.mbc.image.Box;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The least accuracy that one set of defaults must keep on the public face sets. */
class AccuracyFloorsTest {
  private static final FaceLocator LFW_BOX = FaceLocator.box(new Box(77, 77, 96, 104));

  private static DataSet crops(String name) throws IOException {
    return DataSet.read(
        RealFaces.path(name.contains("/") ? name + ".csv" : name), FaceLocator.cropped());
  }

  /** Ranks need no impostor pairs, which are most of a second stage's cost. */
  private static double percent(Protocol whole, String method) {
    Protocol protocol = whole.sampling(0);
    Mbc mbc = Mbc.builder().method(Method.named(method)).build();
    return percent(mbc.needsTraining() ? protocol.trainAndEvaluate(mbc) : protocol.evaluate(mbc));
  }

  /** With 1e-9 added, so that a figure exactly at its floor is not failed by rounding. */
  private static double percent(Result result) {
    return 100 * result.accuracy().value() + 1e-9;
  }

  @ParameterizedTest
  @CsvSource({
    "mbc, att, 1, 87",
    "mbc, att, 5, 98",
    "mbc, yale-cropped, 1, 98",
    "mbc-f, att, 5, 98.8",
    "monogenic-pca, yale-cropped, 5, 92"
  })
  void enrolling(String method, String set, int enrolled, double floor) throws IOException {
    assertThat(percent(Protocol.enrolling(enrolled, crops(set)), method))
        .isGreaterThanOrEqualTo(floor);
  }

  @ParameterizedTest
  @CsvSource({
    "mbc, lists/yaleb-frontal, lists/yaleb-subset4, 98",
    "mbc, lists/yaleb-frontal, lists/yaleb-subset5, 98",
    "monogenic-pca, lists/att-odd, lists/att-even, 95.5",
    "monogenic-pca, lists/att-first4, lists/att-last6, 93.5"
  })
  void identifying(String method, String gallery, String probes, double floor) throws IOException {
    assertThat(percent(Protocol.identifying(crops(gallery), crops(probes)), method))
        .isGreaterThanOrEqualTo(floor);
  }

  @Test
  void trainedOnOtherPeople() throws IOException {
    Result result =
        Protocol.enrolling(1, crops("lists/att-people21to40"))
            .sampling(0)
            .trainAndEvaluate(Mbc.defaults(), crops("lists/att-people1to20"));

    assertThat(percent(result)).isGreaterThanOrEqualTo(84.5);
  }

  @Test
  void wholeYaleFrames() throws IOException {
    DataSet photos = DataSet.read(RealFaces.path("yale"), FaceDetector.standard()::central);

    assertThat(percent(Protocol.enrolling(1, photos), "mbc")).isGreaterThanOrEqualTo(96);
  }

  @Test
  void lfwPairsInAFixedBox() throws IOException {
    List<Pair> pairs =
        Pair.read(RealFaces.path("lists/lfw-pairs.txt"), RealFaces.path("lfw"), LFW_BOX);
    DataSet training = DataSet.read(RealFaces.path("lists/lfw-train.csv"), LFW_BOX);

    assertThat(percent(Protocol.verifying(pairs).trainAndEvaluate(Mbc.defaults(), training)))
        .isGreaterThanOrEqualTo(85);
  }
}
