package io.github.monogenic.mbc.benchmarks.opencv;

import io.github.monogenic.mbc.image.Face;
import io.github.monogenic.mbc.image.LabelledFace;
import io.github.monogenic.mbc.match.Recognizer;
import java.util.List;
import org.bytedeco.opencv.global.opencv_imgproc;
import org.bytedeco.opencv.opencv_core.Mat;
import org.bytedeco.opencv.opencv_core.MatVector;
import org.bytedeco.opencv.opencv_face.LBPHFaceRecognizer;

/**
 * OpenCV's LBPH with its defaults, giving the distances that its {@code predict} takes the least
 * of. Thread-safe.
 */
public final class Lbph implements Recognizer<Mat> {
  @Override
  public Mat extract(Face face) {
    try (LBPHFaceRecognizer one =
            Mats.train(LBPHFaceRecognizer.create(), List.of(LabelledFace.of("", face)));
        MatVector histograms = one.getHistograms()) {
      return histograms.get(0).clone();
    }
  }

  @Override
  public double similarity(Mat probe, Mat known) {
    return -opencv_imgproc.compareHist(known, probe, opencv_imgproc.HISTCMP_CHISQR_ALT);
  }
}
