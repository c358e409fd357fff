package io.github.monogenic.mbc.benchmarks.speed;

import io.github.monogenic.mbc.benchmarks.opencv.HaarDetector;
import io.github.monogenic.mbc.benchmarks.opencv.Mats;
import io.github.monogenic.mbc.detect.Cascade;
import io.github.monogenic.mbc.image.Box;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Supplier;

/** Finding the boxes of faces in a picture that is in memory. */
final class Detection {
  /** Any other detector is OpenCV's, named by its scale step. */
  static final String OURS = "mbc";

  static final int SMALL = 640;
  static final int LARGE = 4000;

  private Detection() {}

  static Callable<?> of(String detector, int width) throws IOException {
    return Rotation.over(searches(detector, scenes(width)), Supplier::get);
  }

  /** The faces found, of how many, and the boxes that hold none of them. */
  static String recall(String detector, int width) throws IOException {
    List<Scene> scenes = scenes(width);
    List<Supplier<List<Box>>> searches = searches(detector, scenes);
    long found = 0;
    long all = 0;
    for (int i = 0; i < scenes.size(); i++) {
      List<Box> boxes = searches.get(i).get();
      found += scenes.get(i).found(boxes);
      all += boxes.size();
    }
    return found
        + " of "
        + scenes.size() * scenes.get(0).faces().size()
        + ", and "
        + (all - found)
        + " other boxes";
  }

  private static List<Scene> scenes(int width) throws IOException {
    return width == SMALL
        ? Scene.several(Workload.quick() ? 1 : 32, width, 2)
        : Scene.several(1, width, 4);
  }

  private static List<Supplier<List<Box>>> searches(String detector, List<Scene> scenes)
      throws IOException {
    if (detector.equals(OURS)) {
      Cascade cascade = Cascade.frontalFaces();
      return scenes.stream()
          .<Supplier<List<Box>>>map(scene -> () -> cascade.boxes(scene.image()))
          .toList();
    }
    HaarDetector haar = new HaarDetector(Double.parseDouble(detector));
    return scenes.stream()
        .map(scene -> Mats.of(scene.image()))
        .<Supplier<List<Box>>>map(mat -> () -> haar.boxes(mat))
        .toList();
  }
}
