package io.github.monogenic.mbc.benchmarks.speed;

import io.github.monogenic.mbc.Gallery;
import io.github.monogenic.mbc.benchmarks.opencv.HaarDetector;
import io.github.monogenic.mbc.benchmarks.opencv.Mats;
import io.github.monogenic.mbc.detect.FaceDetector;
import io.github.monogenic.mbc.image.GrayImage;
import io.github.monogenic.mbc.video.Tracker;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import org.bytedeco.opencv.opencv_core.Mat;
import org.bytedeco.opencv.opencv_face.LBPHFaceRecognizer;

/** From a photo or a stream's frame, in memory, to the names of its faces among 1,000 people. */
final class Naming {
  private static final int PEOPLE = 1000;

  private Naming() {}

  static Callable<?> photos(String detector, Detection.Pictures pictures) throws IOException {
    List<GrayImage> photos = pictures.scenes().stream().map(Scene::image).toList();
    if (!detector.equals(Detection.OURS)) {
      return byOpenCv(detector, photos);
    }
    Gallery gallery = gallery();
    FaceDetector finder = FaceDetector.standard();
    return Rotation.over(
        photos, photo -> finder.find(photo).stream().map(gallery::identify).toList());
  }

  /** One frame a call, so the mean includes the sweeps and the decisions. */
  static Callable<?> stream(String detector) throws IOException {
    List<GrayImage> frames = new ArrayList<>(Film.frames());
    if (detector.equals(Detection.OURS)) {
      return Rotation.over(frames, new Tracker(gallery())::next);
    }
    // OpenCV keeps nothing between frames, and in order a short timing would see one visit only.
    Collections.shuffle(frames, new Random(1));
    return byOpenCv(detector, frames);
  }

  private static Gallery gallery() throws IOException {
    return Workload.gallery(Workload.mbc(false), Workload.size(PEOPLE));
  }

  private static Callable<?> byOpenCv(String scaleStep, List<GrayImage> photos) throws IOException {
    LBPHFaceRecognizer lbph = Searching.lbph(Workload.size(PEOPLE));
    HaarDetector haar = new HaarDetector(Double.parseDouble(scaleStep));
    return Rotation.over(
        photos.stream().map(Mats::of).toList(),
        photo ->
            haar.boxes(photo).stream()
                .mapToInt(
                    box -> {
                      try (Mat face = Mats.face(photo, box)) {
                        return lbph.predict_label(face);
                      }
                    })
                .toArray());
  }
}
