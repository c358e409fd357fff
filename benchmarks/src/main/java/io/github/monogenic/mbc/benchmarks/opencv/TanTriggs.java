package io.github.monogenic.mbc.benchmarks.opencv;

import io.github.monogenic.mbc.image.GrayImage;
import java.util.Arrays;
import org.bytedeco.javacpp.FloatPointer;
import org.bytedeco.javacpp.PointerScope;
import org.bytedeco.opencv.global.opencv_core;
import org.bytedeco.opencv.global.opencv_imgproc;
import org.bytedeco.opencv.opencv_core.Mat;
import org.bytedeco.opencv.opencv_core.Size;

/**
 * Tan and Triggs' normalisation of light, which LBPH's users put in front of it: a gamma, a
 * difference of Gaussians, and an equalisation of contrast that ignores the extremes.
 */
final class TanTriggs {
  private static final double GAMMA = 0.2;
  private static final double INNER_SIGMA = 1;
  private static final double OUTER_SIGMA = 2;
  private static final double ALPHA = 0.1;
  private static final double TAU = 10;

  private TanTriggs() {}

  /** The result runs from 0 to 255. */
  static GrayImage apply(GrayImage face) {
    float[] pixels = face.toArray();
    for (int i = 0; i < pixels.length; i++) {
      pixels[i] = (float) Math.pow(Math.max(0, pixels[i]), GAMMA);
    }
    float[] inner = blur(pixels, face.height(), INNER_SIGMA);
    float[] outer = blur(pixels, face.height(), OUTER_SIGMA);
    double[] band = new double[pixels.length];
    Arrays.setAll(band, i -> inner[i] - outer[i]);
    double unit = powerMean(band, TAU * powerMean(band, Double.POSITIVE_INFINITY));
    for (int i = 0; i < pixels.length; i++) {
      pixels[i] = (float) (127.5 * (1 + Math.tanh(band[i] / unit / TAU)));
    }
    return GrayImage.of(face.width(), face.height(), pixels);
  }

  private static double powerMean(double[] values, double most) {
    double sum = Arrays.stream(values).map(v -> Math.pow(Math.min(most, Math.abs(v)), ALPHA)).sum();
    return Math.pow(sum / values.length, 1 / ALPHA);
  }

  private static float[] blur(float[] pixels, int rows, double sigma) {
    try (PointerScope scope = new PointerScope()) {
      FloatPointer data = new FloatPointer(pixels);
      Mat image = new Mat(rows, pixels.length / rows, opencv_core.CV_32F, data);
      opencv_imgproc.GaussianBlur(image, image, new Size(), sigma);
      float[] blurred = new float[pixels.length];
      data.get(blurred);
      return blurred;
    }
  }
}
