package io.github.monogenic.mbc.benchmarks.opencv;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.monogenic.mbc.eval.SyntheticFaces;
import io.github.monogenic.mbc.image.Face;
import io.github.monogenic.mbc.image.GrayImage;
import io.github.monogenic.mbc.image.LabelledFace;
import io.github.monogenic.mbc.image.Point;
import io.github.monogenic.mbc.match.Recognizer;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.bytedeco.openblas.global.openblas_nolapack;
import org.bytedeco.opencv.global.opencv_core;
import org.bytedeco.opencv.opencv_core.Mat;
import org.bytedeco.opencv.opencv_face.EigenFaceRecognizer;
import org.bytedeco.opencv.opencv_face.FaceRecognizer;
import org.bytedeco.opencv.opencv_face.FisherFaceRecognizer;
import org.bytedeco.opencv.opencv_face.LBPHFaceRecognizer;
import org.junit.jupiter.api.Test;

class PeersTest {
  private static final SyntheticFaces FACES = new SyntheticFaces(4);
  private static final List<LabelledFace> KNOWN = FACES.crops(4, 3);

  @Test
  void lbphScoresAsPredictDoes() {
    assertAgree(Lbph.DEFAULTS, LBPHFaceRecognizer.create());
  }

  @Test
  void tanTriggsUndoesADimLight() {
    GrayImage face = FACES.crop(0, 0);
    float[] dim = face.toArray();
    for (int i = 0; i < dim.length; i++) {
      dim[i] /= 8;
    }
    float[] expected = TanTriggs.apply(face).toArray();

    assertThat(TanTriggs.apply(GrayImage.of(face.width(), face.height(), dim)).toArray())
        .containsExactly(expected, within(0.5f));
    assertThat(IntStream.range(0, dim.length).mapToDouble(i -> expected[i]))
        .anyMatch(grey -> grey < 64)
        .anyMatch(grey -> grey > 192);
  }

  @Test
  void eigenfacesScoreAsPredictDoes() {
    assertAgree(Subspace.eigenfaces(KNOWN), EigenFaceRecognizer.create());
  }

  @Test
  void fisherfacesScoreAsPredictDoes() {
    assertAgree(Subspace.fisherfaces(KNOWN), FisherFaceRecognizer.create());
  }

  @Test
  void theDetectorFindsAFaceOnOneThread() throws IOException {
    Point eye = FACES.eyes(0, 0).left();
    assertThat(new HaarDetector(1.1).boxes(Mats.of(FACES.photo(0, 0))))
        .anyMatch(box -> box.x() < eye.x() && eye.x() < box.x() + box.width() / 2.0);
    assertThat(opencv_core.getNumThreads()).isEqualTo(1);
    assertThat(openblas_nolapack.blas_get_num_threads()).isEqualTo(1);
  }

  private static void assertAgree(Recognizer<Mat> wrapped, FaceRecognizer own) {
    Face probe = Face.ofCrop(FACES.crop(2, 5));
    double[] distance = new double[1];
    Mats.train(own, KNOWN).predict(Mats.of(probe), new int[1], distance);
    double best =
        KNOWN.stream()
            .mapToDouble(
                known -> wrapped.similarity(wrapped.extract(probe), wrapped.extract(known.face())))
            .max()
            .orElseThrow();
    assertThat(-best).isPositive().isCloseTo(distance[0], within(1e-6));
  }
}
