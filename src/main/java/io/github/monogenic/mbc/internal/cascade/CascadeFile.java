package io.github.monogenic.mbc.internal.cascade;

import io.github.monogenic.mbc.internal.cascade.Stage.Rectangle;
import io.github.monogenic.mbc.internal.cascade.Stage.Split;
import io.github.monogenic.mbc.internal.cascade.Stage.Tree;
import java.io.IOException;
import java.io.InputStream;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/**
 * Reads the cascades in our jar, which {@code src/build/ConvertCascades.java} makes from OpenCV's.
 * Numbers are big-endian.
 *
 * <pre>
 * cascade    short count, stages
 * stage      float threshold, short count, trees
 * tree       split, split, float otherwise
 * split      byte diagonal, byte count, rectangles, float threshold, float vote
 * rectangle  byte x, byte y, byte width, byte height, float weight
 * </pre>
 */
final class CascadeFile {
  private CascadeFile() {}

  static List<Stage> read(String name) {
    try (InputStream in = CascadeFile.class.getResourceAsStream("haarcascade_" + name + ".bin")) {
      if (in == null) {
        throw new IllegalStateException("the cascade " + name + " is missing from mbc's jar");
      }
      return stages(ByteBuffer.wrap(in.readAllBytes()));
    } catch (IOException | BufferUnderflowException e) {
      throw new IllegalStateException("the cascade " + name + " in mbc's jar is damaged", e);
    }
  }

  private static List<Stage> stages(ByteBuffer in) {
    List<Stage> stages = new ArrayList<>();
    for (int s = in.getShort(); s > 0; s--) {
      float threshold = in.getFloat();
      List<Tree> trees = new ArrayList<>();
      for (int t = in.getShort(); t > 0; t--) {
        trees.add(new Tree(split(in), split(in), in.getFloat()));
      }
      stages.add(new Stage(threshold, trees));
    }
    return stages;
  }

  private static Split split(ByteBuffer in) {
    boolean diagonal = in.get() != 0;
    List<Rectangle> rectangles = new ArrayList<>();
    for (int r = in.get(); r > 0; r--) {
      rectangles.add(
          new Rectangle(in.get(), in.get(), in.get(), in.get(), diagonal, in.getFloat()));
    }
    return new Split(rectangles, in.getFloat(), in.getFloat());
  }
}
