package io.github.monogenic.mbc.benchmarks.speed;

import io.github.monogenic.mbc.benchmarks.opencv.HaarDetector;
import io.github.monogenic.mbc.benchmarks.opencv.Mats;
import io.github.monogenic.mbc.detect.Cascade;
import io.github.monogenic.mbc.image.Box;
import io.github.monogenic.mbc.image.GrayImage;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Finding the boxes of faces in a picture that is in memory. */
final class Detection {
  /** Any other detector is OpenCV's, named by its scale step. */
  static final String OURS = "mbc";

  /** The scale step at which OpenCV finds about as many faces as we do. */
  static final String EQUAL_RECALL = "1.3";

  /** What is searched. */
  enum Pictures {
    ONE("640x480, 1 face", 32, 640, 1),
    FOUR("640x480, 4 faces", 32, 640, 2),
    LARGE("4000x3000, 16 faces", 1, 4000, 4);

    final String label;
    private final int count;
    private final int width;
    private final int side;

    Pictures(String label, int count, int width, int side) {
      this.label = label;
      this.count = count;
      this.width = width;
      this.side = side;
    }

    List<Scene> scenes() throws IOException {
      return Scene.several(Workload.quick() ? 1 : count, width, side);
    }
  }

  private Detection() {}

  static Callable<?> of(String detector, Pictures pictures) throws IOException {
    return Rotation.over(
        searches(detector, pictures.scenes().stream().map(Scene::image)), Supplier::get);
  }

  /**
   * A detector's cells in the table. Other boxes hold none of the tiled faces, but may hold a
   * bystander's. With the pictures upside down, every box is false.
   */
  static Stream<String> row(String detector, Pictures pictures, Timing timing, Timing ours)
      throws IOException {
    List<Scene> scenes = pictures.scenes();
    List<Supplier<List<Box>>> searches = searches(detector, scenes.stream().map(Scene::image));
    long found = 0;
    long all = 0;
    for (int i = 0; i < scenes.size(); i++) {
      List<Box> boxes = searches.get(i).get();
      found += scenes.get(i).found(boxes);
      all += boxes.size();
    }
    int falseBoxes =
        searches(detector, scenes.stream().map(Scene::upsideDown)).stream()
            .mapToInt(search -> search.get().size())
            .sum();
    boolean own = detector.equals(OURS);
    return Stream.of(
        own ? OURS : "OpenCV, scale step " + detector,
        timing.toString(),
        found + " of " + scenes.size() * scenes.get(0).faces().size(),
        String.valueOf(all - found),
        String.valueOf(falseBoxes),
        own ? "" : timing.seconds().over(ours.seconds()).toString());
  }

  private static List<Supplier<List<Box>>> searches(String detector, Stream<GrayImage> images)
      throws IOException {
    if (detector.equals(OURS)) {
      Cascade cascade = Cascade.frontalFaces();
      return images.<Supplier<List<Box>>>map(image -> () -> cascade.boxes(image)).toList();
    }
    HaarDetector haar = new HaarDetector(Double.parseDouble(detector));
    return images.map(Mats::of).<Supplier<List<Box>>>map(mat -> () -> haar.boxes(mat)).toList();
  }
}
