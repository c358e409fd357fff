package io.github.monogenic.mbc.classpath;

import io.github.monogenic.mbc.Gallery;
import io.github.monogenic.mbc.Mbc;
import io.github.monogenic.mbc.detect.FaceDetector;
import io.github.monogenic.mbc.image.GrayImage;
import io.github.monogenic.mbc.image.LabelledFace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Trains a model, enrols people from photos, and says who is at the door. */
final class Door {
  private final FaceDetector detector = FaceDetector.standard();
  private final Gallery gallery;

  Door(List<LabelledFace> training) {
    gallery = Mbc.defaults().train(training).newGallery();
  }

  void enroll(String person, Path photo) throws IOException {
    gallery.enroll(person, detector.only(GrayImage.read(photo)));
  }

  String closest(Path photo) throws IOException {
    return gallery.search(detector.only(GrayImage.read(photo)), 1).get(0).person();
  }
}
