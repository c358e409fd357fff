package io.github.monogenic.mbc.cli;

import io.github.monogenic.mbc.Faults;
import io.github.monogenic.mbc.Mbc;
import io.github.monogenic.mbc.Template;
import io.github.monogenic.mbc.eval.SyntheticFaces;
import io.github.monogenic.mbc.image.GrayImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import javax.imageio.ImageIO;

/** Image files of synthetic people. */
final class Pictures {
  static final SyntheticFaces WORLD = new SyntheticFaces(7);
  private static final Map<List<Integer>, GrayImage> DRAWN = new ConcurrentHashMap<>();

  private Pictures() {}

  static Path write(Path file, GrayImage image) throws IOException {
    Files.createDirectories(file.getParent());
    ImageIO.write(image.toBufferedImage(), "png", file.toFile());
    return file;
  }

  static Path crop(Path file, int person, int shot) throws IOException {
    return write(
        file, DRAWN.computeIfAbsent(List.of(person, shot), key -> WORLD.crop(person, shot)));
  }

  /** Whichever of a few people is least like person 0: drawn people are often look-alikes. */
  static int unlikeTheFirst() {
    Mbc mbc = Mbc.defaults();
    List<Template> few = WORLD.crops(8, 1).stream().map(crop -> mbc.extract(crop.face())).toList();
    return few.indexOf(
        Collections.min(few, Comparator.comparingDouble(face -> mbc.similarity(few.get(0), face))));
  }

  /** A crop that is unfit to enrol. */
  static Path blurred(Path file, int person, int shot) throws IOException {
    return write(file, Faults.blur(9).apply(WORLD.crop(person, shot)));
  }

  /** A folder of crops, such as p0/0.png. */
  static Path people(Path folder, int firstPerson, int people, int shots) throws IOException {
    for (int person = firstPerson; person < firstPerson + people; person++) {
      for (int shot = 0; shot < shots; shot++) {
        crop(folder.resolve("p" + person + "/" + shot + ".png"), person, shot);
      }
    }
    return folder;
  }

  /** Two photos side by side. */
  static GrayImage together(GrayImage left, GrayImage right) {
    int width = left.width() + right.width();
    float[] pixels = new float[width * left.height()];
    for (int i = 0; i < pixels.length; i++) {
      int x = i % width;
      pixels[i] = x < left.width() ? left.at(x, i / width) : right.at(x - left.width(), i / width);
    }
    return GrayImage.of(width, left.height(), pixels);
  }

  /** A picture without a face. */
  static GrayImage gradient() {
    float[] pixels = new float[200 * 200];
    for (int i = 0; i < pixels.length; i++) {
      pixels[i] = i % 200;
    }
    return GrayImage.of(200, 200, pixels);
  }
}
