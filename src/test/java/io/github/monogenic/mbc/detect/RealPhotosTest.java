package io.github.monogenic.mbc.detect;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.monogenic.mbc.Mbc;
import io.github.monogenic.mbc.RealFaces;
import io.github.monogenic.mbc.eval.DataSet;
import io.github.monogenic.mbc.eval.FaceLocator;
import io.github.monogenic.mbc.eval.Pair;
import io.github.monogenic.mbc.eval.Protocol;
import io.github.monogenic.mbc.eval.Result;
import io.github.monogenic.mbc.image.GrayImage;
import java.io.IOException;
import java.util.Arrays;
import java.util.Random;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;

class RealPhotosTest {
  private static final FaceLocator FOUND = FaceDetector.standard()::central;

  /** What the fixed box is held to elsewhere: training is too slow to repeat here. */
  private static final double LFW_FIXED_BOX_FLOOR = 0.84;

  @Test
  void yaleFramesEachShowOneFaceThatMatchesItsCrops() throws IOException {
    DataSet photos = DataSet.read(RealFaces.path("yale"), FaceDetector.standard()::only);
    DataSet crops = DataSet.read(RealFaces.path("yale-cropped"), FaceLocator.cropped());
    Result result = Protocol.identifying(photos, crops).evaluate(Mbc.defaults());
    assertThat(result.notFound()).isEmpty();
    assertThat(result.accuracy().value()).isGreaterThanOrEqualTo(0.99);
  }

  @Test
  void lfwPairsAsPhotosComeCloseToTheFixedBox() throws IOException {
    DataSet training = DataSet.read(RealFaces.path("lists/lfw-train.csv"), FOUND);
    AtomicReference<Mbc> trained = new AtomicReference<>(Mbc.defaults());
    Result still =
        pairs(FOUND)
            .trainAndEvaluate(faces -> trained.updateAndGet(mbc -> mbc.train(faces)), training);
    Result shaken = pairs(photo -> FOUND.locate(shaken(photo))).evaluate(trained.get());
    print("as they are", still);
    print("shaken", shaken);
    assertThat(still.notFound()).hasSizeLessThan(34); // 1% of the photos
    assertThat(still.accuracy().value()).isGreaterThanOrEqualTo(LFW_FIXED_BOX_FLOOR - 0.02);
    assertThat(shaken.accuracy().value()).isGreaterThanOrEqualTo(LFW_FIXED_BOX_FLOOR - 0.04);
  }

  private static void print(String photos, Result result) {
    System.out.printf(
        "LFW photos %s: %.1f%%, with no face found in %d%n",
        photos, 100 * result.accuracy().value(), result.notFound().size());
  }

  private static Protocol pairs(FaceLocator locator) throws IOException {
    return Protocol.verifying(
        Pair.read(RealFaces.path("lists/lfw-pairs.txt"), RealFaces.path("lfw"), locator));
  }

  private static GrayImage shaken(GrayImage photo) {
    Random random = new Random(Arrays.hashCode(photo.toArray()));
    double scale = random.nextDouble(0.7, 1.5);
    double x = scale * random.nextDouble(100, 150);
    double y = scale * random.nextDouble(100, 150);
    int side = (int) (scale * photo.width());
    return Photos.moved(
        photo, Photos.placing(photo, x, y, scale, random.nextDouble(-10, 10)), side, side);
  }
}
