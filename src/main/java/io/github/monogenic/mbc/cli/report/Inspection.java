package io.github.monogenic.mbc.cli.report;

import static io.github.monogenic.mbc.cli.report.Sheet.CAPTION;
import static io.github.monogenic.mbc.cli.report.Sheet.GAP;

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
 * @param assessment lines of text for the top of the picture
 */
public record Inspection(GrayImage image, List<Face> faces, Mbc mbc, List<String> assessment) {
  /** What every such picture has among its first bytes. */
  public static final String MARK = Png.SOFTWARE;

  private static final int TILE = 168;
  private static final Color DRAWN = new Color(0x00C853);
  private static final Color OTHER = new Color(0xFFAB00);

  private record Tile(String caption, BufferedImage picture) {}

  /** Writes the picture as a PNG. */
  public void writeTo(OutputStream out) throws IOException {
    GrayImage aligned = faces.get(0).render(mbc.framing());
    List<List<Tile>> rows = scales(aligned);
    int side = Math.max(rows.size(), 2) * (TILE + CAPTION + GAP);
    int left = TILE + TILE / 2 + 2 * GAP;
    Sheet sheet = new Sheet(left + GAP + rows.get(0).size() * (TILE + GAP), side + GAP, assessment);
    int wide = left - 2 * GAP;
    int room = Math.min(wide, side / 2 - CAPTION - GAP);
    sheet.draw("Image, " + size(image), marked(wide, room), new Box(GAP, GAP, wide, room));
    sheet.draw(
        "Aligned face, " + size(aligned),
        aligned.toBufferedImage(),
        new Box(GAP, GAP + side / 2, room, room));
    for (int row = 0; row < rows.size(); row++) {
      for (int column = 0; column < rows.get(row).size(); column++) {
        Tile tile = rows.get(row).get(column);
        int x = left + GAP + column * (TILE + GAP);
        int y = GAP + row * (TILE + CAPTION + GAP);
        sheet.draw(tile.caption(), tile.picture(), new Box(x, y, TILE, TILE));
      }
    }
    sheet.writeTo(out);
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
    BufferedImage picture = Tiles.inColour(image.resize(width, height));
    Graphics2D pen = picture.createGraphics();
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

  private static String size(GrayImage picture) {
    return picture.width() + "x" + picture.height();
  }
}
