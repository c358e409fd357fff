package io.github.monogenic.mbc.classpath;

import io.github.monogenic.mbc.Gallery;
import io.github.monogenic.mbc.Match;
import io.github.monogenic.mbc.Mbc;
import io.github.monogenic.mbc.detect.FaceDetector;
import io.github.monogenic.mbc.image.Face;
import io.github.monogenic.mbc.image.GrayImage;
import io.github.monogenic.mbc.image.LabelledFace;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A program that goes from a camera's bytes to a saved gallery and a name, trained and not. */
final class Kiosk {
  static final int MEMBERS = 3;
  static final int PEOPLE = 15;
  static final int SHOTS = 2;

  private Kiosk() {}

  public static void main(String[] args) throws IOException {
    List<LabelledFace> others = new ArrayList<>();
    for (int person = MEMBERS; person < PEOPLE; person++) {
      for (int shot = 0; shot < SHOTS; shot++) {
        others.add(LabelledFace.of("person " + person, face(person, shot)));
      }
    }
    Mbc.defaults().train(others).save(Path.of("faces.model"));
    System.out.println("untrained: " + name(Mbc.defaults(), Path.of("untrained.gallery")));
    System.out.println(
        "trained: " + name(Mbc.load(Path.of("faces.model")), Path.of("trained.gallery")));
    try {
      GrayImage.read(frame(0, 0));
    } catch (IOException e) {
      System.out.println(e.getMessage());
    }
  }

  static Path frame(int person, int shot) {
    return Path.of(person + "-" + shot + ".raw");
  }

  private static String name(Mbc mbc, Path file) throws IOException {
    for (int person = 0; person < MEMBERS; person++) {
      String name = "person " + person;
      Face face = face(person, 0);
      Gallery.update(file, mbc, gallery -> gallery.enroll(name, face));
    }
    return Gallery.load(file).identify(face(1, 0)).map(Match::person).orElse("unknown");
  }

  /** A frame is its width, its height, and a byte for each pixel. */
  private static Face face(int person, int shot) throws IOException {
    try (var in = new DataInputStream(Files.newInputStream(frame(person, shot)))) {
      return FaceDetector.standard()
          .only(GrayImage.of(in.readInt(), in.readInt(), in.readAllBytes()));
    }
  }
}
