package io.github.monogenic.mbc.detect;

import io.github.monogenic.mbc.image.GrayImage;
import io.github.monogenic.mbc.image.Point;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.image.BufferedImage;
import java.util.function.Consumer;

/** Makes photos out of others. */
final class Photos {
  private Photos() {}

  static GrayImage drawn(int width, int height, Consumer<Graphics2D> drawing) {
    BufferedImage canvas = new BufferedImage(width, height, BufferedImage.TYPE_BYTE_GRAY);
    Graphics2D pen = canvas.createGraphics();
    pen.setRenderingHint(
        RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BICUBIC);
    pen.setColor(Color.GRAY);
    pen.fillRect(0, 0, width, height);
    drawing.accept(pen);
    pen.dispose();
    return GrayImage.of(canvas);
  }

  /** Scales and turns a photo about its centre, and puts that at (x, y). */
  static AffineTransform placing(
      GrayImage photo, double x, double y, double scale, double degrees) {
    AffineTransform move = AffineTransform.getTranslateInstance(x, y);
    move.rotate(Math.toRadians(degrees));
    move.scale(scale, scale);
    move.translate(-photo.width() / 2.0, -photo.height() / 2.0);
    return move;
  }

  static GrayImage moved(GrayImage photo, AffineTransform move, int width, int height) {
    return drawn(width, height, pen -> pen.drawImage(photo.toBufferedImage(), move, null));
  }

  /** A photo, and to its right a pale copy at some scale, like a passport's second portrait. */
  static GrayImage withFaintCopy(GrayImage photo, double scale) {
    int width = photo.width();
    return drawn(
        2 * width,
        photo.height(),
        pen -> {
          pen.drawImage(photo.toBufferedImage(), 0, 0, null);
          pen.clipRect(width, 0, width, photo.height());
          pen.drawImage(
              photo.toBufferedImage(),
              placing(photo, 1.5 * width, photo.height() / 2.0, scale, 0),
              null);
          pen.setColor(new Color(230, 230, 230, 190));
          pen.fillRect(width, 0, width, photo.height());
        });
  }

  /** How far a point is from where a move takes another. */
  static double miss(Point found, Point original, AffineTransform move) {
    return move.transform(new Point2D.Double(original.x() + 0.5, original.y() + 0.5), null)
        .distance(found.x() + 0.5, found.y() + 0.5);
  }
}
