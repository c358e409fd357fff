package io.github.monogenic.mbc.spark;

import io.github.monogenic.mbc.eval.FaceFile;
import io.github.monogenic.mbc.eval.FaceLocator;
import io.github.monogenic.mbc.image.Eyes;
import io.github.monogenic.mbc.image.Face;
import io.github.monogenic.mbc.image.GrayImage;
import io.github.monogenic.mbc.image.Point;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.List;

/**
 * A {@link FaceFile} in a form that Spark can send.
 *
 * @param path absolute, as executors work in other folders
 * @param person whose face it is
 * @param eyes the left eye's x and y and then the right's, if a list gave them
 */
record Photo(String path, String person, List<Double> eyes) implements Serializable {
  static Photo of(FaceFile file) {
    return new Photo(
        file.path().toAbsolutePath().toString(),
        file.person(),
        file.eyes()
            .map(e -> List.of(e.left().x(), e.left().y(), e.right().x(), e.right().y()))
            .orElse(List.of()));
  }

  Face face(FaceLocator locator) {
    return FaceFile.of(person, Path.of(path), eyes.isEmpty() ? locator : this::betweenEyes).face();
  }

  private Face betweenEyes(GrayImage image) {
    return Face.ofEyes(
        image, new Eyes(new Point(eyes.get(0), eyes.get(1)), new Point(eyes.get(2), eyes.get(3))));
  }
}
