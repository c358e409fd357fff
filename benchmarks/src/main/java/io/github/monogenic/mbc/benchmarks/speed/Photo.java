package io.github.monogenic.mbc.benchmarks.speed;

import io.github.monogenic.mbc.image.Eyes;
import io.github.monogenic.mbc.image.GrayImage;
import io.github.monogenic.mbc.image.Point;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;

/** A photo of one person as a JPEG file holds it, and where the eyes are. */
final class Photo {
  /** LFW is aligned, so its eyes are always near here. */
  private static final Eyes LFW_EYES = new Eyes(new Point(104, 113), new Point(146, 113));

  final byte[] jpeg;
  final Eyes eyes;

  private Photo(byte[] jpeg, Eyes eyes) {
    this.jpeg = jpeg;
    this.eyes = eyes;
  }

  static Photo ofLfw(Path file) throws IOException {
    return new Photo(Files.readAllBytes(file), LFW_EYES);
  }

  static Photo of(GrayImage image, Eyes eyes) throws IOException {
    ByteArrayOutputStream jpeg = new ByteArrayOutputStream();
    ImageIO.write(image.toBufferedImage(), "jpeg", jpeg);
    return new Photo(jpeg.toByteArray(), eyes);
  }

  GrayImage decode() {
    try {
      return GrayImage.read(new ByteArrayInputStream(jpeg), "photo");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
