package io.github.monogenic.mbc.benchmarks.opencv;

import io.github.monogenic.mbc.image.Face;
import io.github.monogenic.mbc.image.LabelledFace;
import io.github.monogenic.mbc.match.Recognizer;
import java.util.List;
import org.bytedeco.opencv.global.opencv_core;
import org.bytedeco.opencv.opencv_core.LDA;
import org.bytedeco.opencv.opencv_core.Mat;
import org.bytedeco.opencv.opencv_face.BasicFaceRecognizer;
import org.bytedeco.opencv.opencv_face.EigenFaceRecognizer;
import org.bytedeco.opencv.opencv_face.FisherFaceRecognizer;

/**
 * OpenCV's Eigenfaces or Fisherfaces with their defaults, giving the distances that {@code predict}
 * takes the least of. Thread-safe.
 */
public final class Subspace implements Recognizer<Mat> {
  private final Mat axes;
  private final Mat mean;

  private Subspace(BasicFaceRecognizer untrained, List<? extends LabelledFace> faces) {
    try (BasicFaceRecognizer trained = Mats.train(untrained, faces)) {
      axes = trained.getEigenVectors();
      mean = trained.getMean();
    }
  }

  /** Trains Eigenfaces. */
  public static Subspace eigenfaces(List<? extends LabelledFace> faces) {
    return new Subspace(EigenFaceRecognizer.create(), faces);
  }

  /** Trains Fisherfaces. */
  public static Subspace fisherfaces(List<? extends LabelledFace> faces) {
    return new Subspace(FisherFaceRecognizer.create(), faces);
  }

  @Override
  public Mat extract(Face face) {
    try (Mat image = Mats.of(face);
        Mat row = image.reshape(1, 1)) {
      return LDA.subspaceProject(axes, mean, row);
    }
  }

  @Override
  public double similarity(Mat probe, Mat known) {
    return -opencv_core.norm(known, probe);
  }
}
