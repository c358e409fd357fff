package io.github.monogenic.mbc.benchmarks.opencv;

import io.github.monogenic.mbc.image.Box;
import java.io.File;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.bytedeco.javacpp.Loader;
import org.bytedeco.opencv.opencv_core.Mat;
import org.bytedeco.opencv.opencv_core.RectVector;
import org.bytedeco.opencv.opencv_core.Size;
import org.bytedeco.opencv.opencv_objdetect.CascadeClassifier;

/** OpenCV's detector, with the library's cascade and smallest face. For one thread. */
public final class HaarDetector {
  private static final int NEIGHBOURS = 3;
  private static final int SMALLEST = 40;

  private final CascadeClassifier classifier;
  private final double scaleStep;

  /** A detector whose windows grow by a factor: OpenCV's default is 1.1. */
  public HaarDetector(double scaleStep) throws IOException {
    File cascade = Loader.cacheResource(HaarDetector.class, "haarcascade_frontalface_alt2.xml");
    this.classifier = new CascadeClassifier(cascade.getPath());
    this.scaleStep = scaleStep;
  }

  /** A box around each face. */
  public List<Box> boxes(Mat photo) {
    try (RectVector found = new RectVector();
        Size least = new Size(SMALLEST, SMALLEST);
        Size any = new Size()) {
      classifier.detectMultiScale(photo, found, scaleStep, NEIGHBOURS, 0, least, any);
      return Arrays.stream(found.get())
          .map(box -> new Box(box.x(), box.y(), box.width(), box.height()))
          .toList();
    }
  }
}
