package io.github.monogenic.mbc.benchmarks.speed;

import io.github.monogenic.mbc.image.Box;
import io.github.monogenic.mbc.image.Eyes;
import io.github.monogenic.mbc.image.GrayImage;
import io.github.monogenic.mbc.image.Point;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * A 4:3 picture tiled with the middles of photos.
 *
 * @param faces the point between each face's eyes
 */
record Scene(GrayImage image, List<Point> faces) {
  /** Different scenes of a width, with so many photos a side. */
  static List<Scene> several(int count, int width, int side) throws IOException {
    List<Photo> photos = Workload.photos(count * side * side);
    List<Scene> scenes = new ArrayList<>();
    for (int first = 0; first + side * side <= photos.size(); first += side * side) {
      scenes.add(of(photos.subList(first, first + side * side), width, side));
    }
    return scenes;
  }

  /** The same picture, in which no box can be an upright face. */
  GrayImage upsideDown() {
    return image.turned(180);
  }

  /** Rounded to bytes, as a camera or a decoder gives pixels, and as OpenCV gets them. */
  static GrayImage inBytes(GrayImage image) {
    return GrayImage.of(image.toBufferedImage());
  }

  /** How many of the faces a box holds that is of a face's size, not the whole tile's. */
  long found(List<Box> boxes) {
    double tile = image.width() / Math.sqrt(faces.size());
    return faces.stream()
        .filter(
            face -> boxes.stream().anyMatch(box -> box.width() < 0.75 * tile && holds(box, face)))
        .count();
  }

  private static boolean holds(Box box, Point point) {
    return Math.abs(point.x() - box.x() - box.width() / 2.0) < box.width() / 4.0
        && Math.abs(point.y() - box.y() - box.height() / 2.0) < box.height() / 3.0;
  }

  private static Scene of(List<Photo> photos, int width, int side) {
    int across = width / side;
    int down = across * 3 / 4;
    float[] pixels = new float[width * down * side];
    List<Point> faces = new ArrayList<>();
    for (int i = 0; i < photos.size(); i++) {
      GrayImage photo = photos.get(i).decode();
      int rows = photo.width() * 3 / 4;
      int cut = (photo.height() - rows) / 2;
      float[] tile =
          photo.crop(new Box(0, cut, photo.width(), rows)).resize(across, down).toArray();
      int left = i % side * across;
      int top = i / side * down;
      for (int y = 0; y < down; y++) {
        System.arraycopy(tile, y * across, pixels, (top + y) * width + left, across);
      }
      Eyes eyes = photos.get(i).eyes;
      double zoom = (double) across / photo.width();
      faces.add(
          new Point(
              left + zoom * (eyes.left().x() + eyes.right().x()) / 2,
              top + zoom * ((eyes.left().y() + eyes.right().y()) / 2 - cut)));
    }
    return new Scene(inBytes(GrayImage.of(width, down * side, pixels)), faces);
  }
}
