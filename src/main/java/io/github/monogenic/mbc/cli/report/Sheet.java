package io.github.monogenic.mbc.cli.report;

import io.github.monogenic.mbc.image.Box;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.font.FontRenderContext;
import java.awt.font.LineBreakMeasurer;
import java.awt.font.TextAttribute;
import java.awt.font.TextLayout;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.text.AttributedString;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A white sheet with a heading, and below it pictures with captions. */
final class Sheet {
  static final int GAP = 12;
  static final int CAPTION = 22;

  private static final int LINE = 20;
  private static final Font PLAIN = new Font(Font.SANS_SERIF, Font.PLAIN, 13);
  private static final Font BOLD = new Font(Font.SANS_SERIF, Font.BOLD, 14);

  private final BufferedImage image;
  private final Graphics2D pen;

  /** A sheet with so much room below its heading, of which the first paragraph is bold. */
  Sheet(int width, int height, List<String> heading) {
    List<TextLayout> lines = new ArrayList<>();
    heading.forEach(text -> lines.addAll(wrap(text, lines.isEmpty() ? BOLD : PLAIN, width)));
    int top = GAP / 2 + lines.size() * LINE;
    image = new BufferedImage(width, top + height, BufferedImage.TYPE_INT_RGB);
    pen = image.createGraphics();
    pen.setRenderingHint(
        RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
    pen.setBackground(Color.WHITE);
    pen.clearRect(0, 0, image.getWidth(), image.getHeight());
    pen.setColor(Color.DARK_GRAY);
    pen.setFont(PLAIN);
    pen.translate(0, GAP / 2);
    for (TextLayout line : lines) {
      pen.translate(0, LINE);
      line.draw(pen, GAP, 0);
    }
  }

  /** Draws a caption at a box's corner, and below it a picture as large as the box allows. */
  void draw(String caption, BufferedImage picture, Box room) {
    double scale =
        Math.min(
            (double) room.width() / picture.getWidth(),
            (double) room.height() / picture.getHeight());
    pen.drawString(caption, room.x(), room.y() + CAPTION - 7);
    pen.drawImage(
        picture,
        room.x(),
        room.y() + CAPTION,
        (int) Math.round(scale * picture.getWidth()),
        (int) Math.round(scale * picture.getHeight()),
        null);
  }

  /** Writes the finished sheet as a PNG. */
  void writeTo(OutputStream out) throws IOException {
    pen.dispose();
    out.write(Png.of(image));
  }

  private static List<TextLayout> wrap(String text, Font font, int width) {
    LineBreakMeasurer measurer =
        new LineBreakMeasurer(
            new AttributedString(text.strip(), Map.of(TextAttribute.FONT, font)).getIterator(),
            new FontRenderContext(null, true, false));
    List<TextLayout> lines = new ArrayList<>();
    while (measurer.getPosition() < text.strip().length()) {
      lines.add(measurer.nextLayout((float) (width - 2 * GAP)));
    }
    return lines;
  }
}
