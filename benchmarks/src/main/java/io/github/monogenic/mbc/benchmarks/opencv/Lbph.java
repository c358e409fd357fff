package io.github.monogenic.mbc.benchmarks.opencv;

import io.github.monogenic.mbc.image.Face;
import io.github.monogenic.mbc.image.Framing;
import io.github.monogenic.mbc.image.LabelledFace;
import io.github.monogenic.mbc.match.Recognizer;
import java.util.List;
import org.bytedeco.opencv.global.opencv_imgproc;
import org.bytedeco.opencv.opencv_core.Mat;
import org.bytedeco.opencv.opencv_core.MatVector;
import org.bytedeco.opencv.opencv_face.LBPHFaceRecognizer;

/** OpenCV's LBPH, giving the distances that its {@code predict} takes the least of. Thread-safe. */
public enum Lbph implements Recognizer<Mat> {
  /** As it comes. */
  DEFAULTS,
  /** As those who know it use it: radius 2, after Tan and Triggs' normalisation. */
  TUNED;

  @Override
  public Mat extract(Face face) {
    LBPHFaceRecognizer untrained = LBPHFaceRecognizer.create();
    Face shown = face;
    if (this == TUNED) {
      untrained.setRadius(2);
      shown = Face.ofCrop(TanTriggs.apply(face.render(Framing.STANDARD)));
    }
    try (LBPHFaceRecognizer one = Mats.train(untrained, List.of(LabelledFace.of("", shown)));
        MatVector histograms = one.getHistograms()) {
      return histograms.get(0).clone();
    }
  }

  @Override
  public double similarity(Mat probe, Mat known) {
    return -opencv_imgproc.compareHist(known, probe, opencv_imgproc.HISTCMP_CHISQR_ALT);
  }
}
