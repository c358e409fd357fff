package io.github.monogenic.mbc.cli.report;

import io.github.monogenic.mbc.Mbc;
import io.github.monogenic.mbc.Method;
import io.github.monogenic.mbc.coding.Channel;
import io.github.monogenic.mbc.coding.CodeMap;
import io.github.monogenic.mbc.coding.Coder;
import io.github.monogenic.mbc.core.MonogenicMaps;
import io.github.monogenic.mbc.image.Box;
import io.github.monogenic.mbc.image.Face;
import io.github.monogenic.mbc.image.GrayImage;
import io.github.monogenic.mbc.image.Point;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Ellipse2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/**
 * A picture of what the method sees: the image with its boxes and eyes, the first face as aligned,
 * and for each scale that face's maps and codes.
 *
 * @param faces the faces in the image, at least one
 */
public record Inspection(GrayImage image, List<Face> faces, Mbc mbc) {
  /** What every such picture has among its first bytes. */
  public static final String MARK = Png.SOFTWARE;

  private static final int TILE = 168;
  private static final int GAP = 12;
  private static final int CAPTION = 22;
  private static final Color DRAWN = new Color(0x00C853);
  private static final Color OTHER = new Color(0xFFAB00);

  private record Tile(String caption, BufferedImage picture) {}

  /** Writes the picture as a PNG. */
  public void writeTo(OutputStream out) throws IOException {
    GrayImage aligned = faces.get(0).render(mbc.framing());
    List<List<Tile>> rows = scales(aligned);
    int side = Math.max(rows.size(), 2) * (TILE + CAPTION + GAP);
    int left = TILE + TILE / 2 + 2 * GAP;
    BufferedImage sheet =
        new BufferedImage(
            left + GAP + rows.get(0).size() * (TILE + GAP), side + GAP, BufferedImage.TYPE_INT_RGB);
    Graphics2D pen = sheet.createGraphics();
    pen.setRenderingHint(
        RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
    pen.setFont(new Font(Font.SANS_SERIF, Font.PLAIN, 13));
    pen.setBackground(Color.WHITE);
    pen.clearRect(0, 0, sheet.getWidth(), sheet.getHeight());
    int room = Math.min(left - 2 * GAP, side / 2 - CAPTION - GAP);
    draw(
        pen,
        new Tile("Image, " + size(image), marked(left - 2 * GAP, room)),
        GAP,
        GAP,
        left - 2 * GAP,
        room);
    draw(
        pen,
        new Tile("Aligned face, " + size(aligned), aligned.toBufferedImage()),
        GAP,
        GAP + side / 2,
        room,
        room);
    for (int row = 0; row < rows.size(); row++) {
      for (int column = 0; column < rows.get(row).size(); column++) {
        int x = left + GAP + column * (TILE + GAP);
        draw(pen, rows.get(row).get(column), x, GAP + row * (TILE + CAPTION + GAP), TILE, TILE);
      }
    }
    pen.dispose();
    out.write(Png.of(sheet));
  }

  private List<List<Tile>> scales(GrayImage aligned) {
    List<List<Tile>> rows = new ArrayList<>();
    for (MonogenicMaps maps : mbc.maps(faces.get(0))) {
      String scale = ", scale " + (rows.size() + 1);
      rows.add(
          new ArrayList<>(
              List.of(
                  new Tile("Amplitude" + scale, Tiles.amplitude(maps)),
                  new Tile("Phase" + scale, Tiles.angles(maps, maps.phase())),
                  new Tile("Orientation" + scale, Tiles.angles(maps, maps.orientation())))));
    }
    if (mbc.method() != Method.MONOGENIC_PCA) {
      addCodes(rows, mbc.coder(), aligned);
    }
    return rows;
  }

  private static void addCodes(List<List<Tile>> rows, Coder coder, GrayImage aligned) {
    Iterator<CodeMap> codes = coder.code(aligned).iterator();
    for (Channel channel : coder.channels()) {
      int each = channel.maps() / rows.size();
      for (int map = 0; map < channel.maps(); map++) {
        String part = each == 1 ? "" : " of " + List.of("f", "fx", "fy").get(map % each);
        String caption = channel.name() + part + ", scale " + (map / each + 1);
        rows.get(map / each).add(new Tile(caption, Tiles.codes(codes.next())));
      }
    }
  }

  /** The image, sized to fit, with each face's box and eyes. */
  private BufferedImage marked(int maxWidth, int maxHeight) {
    double scale = Math.min((double) maxWidth / image.width(), (double) maxHeight / image.height());
    int width = Math.max(1, (int) Math.round(scale * image.width()));
    int height = Math.max(1, (int) Math.round(scale * image.height()));
    BufferedImage picture = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    Graphics2D pen = picture.createGraphics();
    pen.drawImage(image.resize(width, height).toBufferedImage(), 0, 0, null);
    pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    pen.setStroke(new BasicStroke(2));
    for (int i = 0; i < faces.size(); i++) {
      Box box = faces.get(i).box();
      pen.setColor(i == 0 ? DRAWN : OTHER);
      pen.drawRect(
          (int) (scale * box.x()),
          (int) (scale * box.y()),
          (int) (scale * box.width()),
          (int) (scale * box.height()));
      for (Point eye :
          faces.get(i).eyes().map(eyes -> List.of(eyes.left(), eyes.right())).orElse(List.of())) {
        pen.fill(
            new Ellipse2D.Double(scale * (eye.x() + 0.5) - 2, scale * (eye.y() + 0.5) - 2, 4, 4));
      }
    }
    pen.dispose();
    return picture;
  }

  private static void draw(Graphics2D pen, Tile tile, int x, int y, int maxWidth, int maxHeight) {
    BufferedImage picture = tile.picture();
    double scale =
        Math.min((double) maxWidth / picture.getWidth(), (double) maxHeight / picture.getHeight());
    pen.setColor(Color.DARK_GRAY);
    pen.drawString(tile.caption(), x, y + CAPTION - 7);
    pen.drawImage(
        picture,
        x,
        y + CAPTION,
        (int) Math.round(scale * picture.getWidth()),
        (int) Math.round(scale * picture.getHeight()),
        null);
  }

  private static String size(GrayImage picture) {
    return picture.width() + "x" + picture.height();
  }
}
