package io.github.monogenic.mbc;

import io.github.monogenic.mbc.image.GrayImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Random;
import java.util.function.DoubleBinaryOperator;
import java.util.function.UnaryOperator;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/**
 * Faults to put on a face crop in the standard framing. Each is the same for every face, which is
 * the worst case, and gives whole grey levels, as a file would. Places and lengths are in pixels of
 * a 112x112 crop, and stretch with the image.
 */
public final class Faults {
  private static final double SIDE = 112;

  /** The part of a crop that a cover hides. */
  public interface Shape {
    boolean contains(double x, double y);

    default Shape or(Shape other) {
      return (x, y) -> contains(x, y) || other.contains(x, y);
    }
  }

  private interface Pixel {
    double at(int x, int y);
  }

  private Faults() {}

  public static Shape box(double left, double top, double right, double bottom) {
    return (x, y) -> x >= left && x < right && y >= top && y < bottom;
  }

  public static Shape oval(double centreX, double centreY, double across, double down) {
    return (x, y) -> Math.hypot((x - centreX) / across, (y - centreY) / down) < 1;
  }

  /** Two lenses of a half width and a half height, with their bridge and arms. */
  public static Shape lenses(double across, double down) {
    return oval(31, 38, across, down).or(oval(81, 38, across, down)).or(box(4, 33, 108, 36));
  }

  /** A mask whose upper edge peaks on the nose, at a height. */
  public static Shape mask(double top) {
    return (x, y) -> y > top + 0.2 * Math.abs(x - 56) && oval(56, 66, 50, 52).contains(x, y);
  }

  /** All below an edge that sags to a height. */
  public static Shape scarf(double top) {
    return (x, y) -> y > top - 0.004 * (x - 56) * (x - 56);
  }

  /** All above a brim that dips to a height. */
  public static Shape hat(double brim) {
    return (x, y) -> y < brim - 0.003 * (x - 56) * (x - 56);
  }

  /** Four slanting fingers, with gaps between them, about a place. */
  public static Shape hand(double centreX, double centreY) {
    return (x, y) ->
        oval(centreX, centreY, 44, 27).contains(x, y) && (y + 0.4 * x + 120) % 12 > 1.2;
  }

  /** Parallel lines, at an angle in degrees from the level. */
  public static Shape stripes(double period, double width, double angle) {
    double sin = Math.sin(Math.toRadians(angle));
    double cos = Math.cos(Math.toRadians(angle));
    return (x, y) -> (x * sin + y * cos + 20.5 * period) % period < width;
  }

  public static Shape grid(double period, double width) {
    return stripes(period, width, 0).or(stripes(period, width, 90));
  }

  public static Shape dots(double period, double radius) {
    return (x, y) -> Math.hypot(x % period - period / 2, y % period - period / 2) < radius;
  }

  /** Lines of made-up letters of a height, each of 3 by 5 squares, between two heights. */
  public static Shape text(double height, double top, double bottom) {
    return (x, y) -> {
      int column = (int) (5 * x / height);
      int row = (int) (5 * (y - top) / height);
      boolean inLetter = y >= top && y < bottom && column % 4 < 3 && row % 8 < 5;
      return inLetter && hash(column, row) < (column % 4 == 1 && row % 2 == 1 ? 0.1 : 0.75);
    };
  }

  public static DoubleBinaryOperator flat(double grey) {
    return (x, y) -> grey;
  }

  /** A tone that falls off to one side and downward, with a camera's grain. */
  public static DoubleBinaryOperator shaded(double grey) {
    return (x, y) ->
        grey * (1.1 - 0.00008 * (x - 45) * (x - 45) - 0.002 * y) + 5 * hash((int) x, (int) y);
  }

  /** Shaded cloth with soft folds. */
  public static DoubleBinaryOperator folded(double grey) {
    return (x, y) ->
        shaded(grey).applyAsDouble(x, y) * (1 + 0.12 * Math.sin(0.6 * y + 2 * Math.sin(x / 17)));
  }

  /** A print of random squares of a side, whose tones spread by so much either way. */
  public static DoubleBinaryOperator printed(double grey, double spread, double side) {
    return (x, y) -> grey + spread * (2 * hash((int) (x / side), (int) (y / side)) - 1);
  }

  public static UnaryOperator<GrayImage> cover(Shape shape, DoubleBinaryOperator paint) {
    return overprint(shape, paint, 1);
  }

  /** Lays paint over a shape, with an opacity from 0 to 1. Edges are smoothed. */
  public static UnaryOperator<GrayImage> overprint(
      Shape shape, DoubleBinaryOperator paint, double opacity) {
    return face ->
        draw(
            face,
            (x, y) -> {
              double value = face.at(x, y);
              for (int corner = 0; corner < 4; corner++) {
                double u = (x + (corner % 2 == 0 ? 0.25 : 0.75)) * SIDE / face.width();
                double v = (y + (corner < 2 ? 0.25 : 0.75)) * SIDE / face.height();
                if (shape.contains(u, v)) {
                  value += opacity / 4 * (paint.applyAsDouble(u, v) - face.at(x, y));
                }
              }
              return value;
            });
  }

  /** Multiplies the greys, and adds to them: for dark, bright, faint and negative pictures. */
  public static UnaryOperator<GrayImage> levels(double gain, double offset) {
    return face -> draw(face, (x, y) -> gain * face.at(x, y) + offset);
  }

  /** Multiplies the greys by a gain that depends on the place. */
  public static UnaryOperator<GrayImage> light(DoubleBinaryOperator gain) {
    return face ->
        draw(
            face,
            (x, y) ->
                face.at(x, y)
                    * gain.applyAsDouble(x * SIDE / face.width(), y * SIDE / face.height()));
  }

  public static UnaryOperator<GrayImage> noise(double deviation) {
    return face -> {
      Random random = new Random(1);
      return draw(face, (x, y) -> face.at(x, y) + deviation * random.nextGaussian());
    };
  }

  /** Motion blur, along an angle in degrees from the level. */
  public static UnaryOperator<GrayImage> motion(int length, double angle) {
    double sin = Math.sin(Math.toRadians(angle));
    double cos = Math.cos(Math.toRadians(angle));
    return face ->
        draw(
            face,
            (x, y) -> {
              double sum = 0;
              for (int i = -length / 2; i < length - length / 2; i++) {
                sum += nearest(face, x + i * cos, y + i * sin);
              }
              return sum / length;
            });
  }

  /** Defocus, as the mean over a square. */
  public static UnaryOperator<GrayImage> blur(int side) {
    return face -> motion(side, 90).apply(motion(side, 0).apply(face));
  }

  /** Shrinks to a side, and enlarges smoothly again. */
  public static UnaryOperator<GrayImage> enlarged(int side) {
    return face -> levels(1, 0).apply(face.resize(side, side).resize(face.width(), face.height()));
  }

  /** Shrinks to a side, and enlarges again in blocks. */
  public static UnaryOperator<GrayImage> pixelated(int side) {
    return face -> {
      GrayImage small = face.resize(side, side);
      return draw(face, (x, y) -> small.at(x * side / face.width(), y * side / face.height()));
    };
  }

  /** Turns by an angle in degrees. */
  public static UnaryOperator<GrayImage> turned(double angle) {
    double sin = Math.sin(Math.toRadians(angle));
    double cos = Math.cos(Math.toRadians(angle));
    return face ->
        draw(
            face,
            (x, y) -> {
              double u = (x + 0.5) / face.width() - 0.5;
              double v = (y + 0.5) / face.height() - 0.5;
              return nearest(
                  face,
                  (0.5 + u * cos + v * sin) * face.width() - 0.5,
                  (0.5 + v * cos - u * sin) * face.height() - 0.5);
            });
  }

  /** Saves as a JPEG of a quality from 0 to 100, and reads it again. */
  public static UnaryOperator<GrayImage> jpeg(int quality) {
    return face -> {
      ImageWriter writer = ImageIO.getImageWritersByFormatName("jpeg").next();
      ImageWriteParam options = writer.getDefaultWriteParam();
      options.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
      options.setCompressionQuality(quality / 100f);
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
        writer.setOutput(out);
        writer.write(null, new IIOImage(face.toBufferedImage(), null, null), options);
        out.flush();
        return GrayImage.read(new ByteArrayInputStream(bytes.toByteArray()), "a JPEG");
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      } finally {
        writer.dispose();
      }
    };
  }

  private static GrayImage draw(GrayImage like, Pixel pixel) {
    byte[] pixels = new byte[like.width() * like.height()];
    for (int i = 0; i < pixels.length; i++) {
      double value = pixel.at(i % like.width(), i / like.width());
      pixels[i] = (byte) Math.round(Math.max(0, Math.min(255, value)));
    }
    return GrayImage.of(like.width(), like.height(), pixels);
  }

  private static float nearest(GrayImage image, double x, double y) {
    return image.at(
        (int) Math.max(0, Math.min(image.width() - 1, Math.round(x))),
        (int) Math.max(0, Math.min(image.height() - 1, Math.round(y))));
  }

  /** A number from 0 to 1 that looks random, and is always the same for a place. */
  private static double hash(int x, int y) {
    long bits = (x * 7919L + y * 104_729L + 1) * 0x9E3779B97F4A7C15L;
    bits = (bits ^ (bits >>> 31)) * 0xBF58476D1CE4E5B9L;
    return (bits >>> 11) * 0x1p-53;
  }
}
