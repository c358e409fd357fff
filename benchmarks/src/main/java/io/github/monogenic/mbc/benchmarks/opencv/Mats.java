package io.github.monogenic.mbc.benchmarks.opencv;

import io.github.monogenic.mbc.image.Box;
import io.github.monogenic.mbc.image.Face;
import io.github.monogenic.mbc.image.Framing;
import io.github.monogenic.mbc.image.GrayImage;
import io.github.monogenic.mbc.image.LabelledFace;
import java.util.List;
import org.bytedeco.javacpp.PointerScope;
import org.bytedeco.openblas.global.openblas_nolapack;
import org.bytedeco.opencv.global.opencv_core;
import org.bytedeco.opencv.global.opencv_imgproc;
import org.bytedeco.opencv.opencv_core.Mat;
import org.bytedeco.opencv.opencv_core.MatVector;
import org.bytedeco.opencv.opencv_core.Rect;
import org.bytedeco.opencv.opencv_core.Size;
import org.bytedeco.opencv.opencv_face.FaceRecognizer;

/** Our images as OpenCV's. Every peer starts here, so this is where OpenCV gets its one thread. */
public final class Mats {
  static {
    opencv_core.setNumThreads(1);
    // Its linear algebra has threads of its own, and on them a large inverse overflows Java's
    // stack.
    openblas_nolapack.blas_set_num_threads(1);
  }

  private Mats() {}

  /** An image's grey values, rounded to bytes. */
  public static Mat of(GrayImage image) {
    Mat mat = new Mat(image.height(), image.width(), opencv_core.CV_8UC1);
    try (Mat floats = new Mat(image.toArray());
        Mat shaped = floats.reshape(1, image.height())) {
      shaped.convertTo(mat, opencv_core.CV_8U);
    }
    return mat;
  }

  /** A face as the library's default preset sees it, before preprocessing. */
  public static Mat of(Face face) {
    return of(face.render(Framing.STANDARD));
  }

  /** A box of a photo, at the size of the faces that recognisers are trained on here. */
  public static Mat face(Mat photo, Box box) {
    Mat face = new Mat();
    try (Rect rect = new Rect(box.x(), box.y(), box.width(), box.height());
        Mat part = new Mat(photo, rect);
        Size size = new Size(Framing.STANDARD.width(), Framing.STANDARD.height())) {
      opencv_imgproc.resize(part, face, size);
    }
    return face;
  }

  /** Trains a recogniser, and returns it. People are numbered as they first appear. */
  public static <R extends FaceRecognizer> R train(
      R recognizer, List<? extends LabelledFace> faces) {
    List<String> people = faces.stream().map(LabelledFace::person).distinct().toList();
    try (PointerScope scope = new PointerScope()) {
      recognizer.train(
          new MatVector(faces.stream().map(face -> of(face.face())).toArray(Mat[]::new)),
          new Mat(faces.stream().mapToInt(face -> people.indexOf(face.person())).toArray()));
    }
    return recognizer;
  }
}
