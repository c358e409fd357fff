package io.github.monogenic.mbc.cli.report;

import static io.github.monogenic.mbc.cli.report.Sheet.CAPTION;
import static io.github.monogenic.mbc.cli.report.Sheet.GAP;

import io.github.monogenic.mbc.explain.AgreementMap;
import io.github.monogenic.mbc.image.Box;
import io.github.monogenic.mbc.image.GrayImage;
import java.awt.AlphaComposite;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * A picture of a comparison: both faces, and below them the same with their cells coloured.
 *
 * @param answer lines of text for the top of the picture
 */
public record Explanation(AgreementMap map, List<String> answer) {
  private static final int ZOOM = 3;
  private static final Color FOR = new Color(0x0072B2);
  private static final Color AGAINST = new Color(0xD55E00);

  /**
   * The score of a pair whose every cell gets the fullest colour. It is fixed, so that strangers
   * look pale beside a match.
   */
  private static final double FULL_COLOUR = 0.8;

  /** Writes the picture as a PNG. */
  public void writeTo(OutputStream out) throws IOException {
    int width = ZOOM * map.probe().width();
    int height = ZOOM * map.probe().height();
    List<String> heading = new ArrayList<>(answer);
    heading.add("Blue parts speak for a match and orange ones against it. Grey says nothing.");
    Sheet sheet = new Sheet(2 * (width + GAP) + GAP, 2 * (height + CAPTION + GAP) + GAP, heading);
    int right = width + 2 * GAP;
    int below = height + CAPTION + 2 * GAP;
    sheet.draw(
        map.mirrored() ? "First face, mirrored" : "First face",
        zoomed(map.probe()),
        new Box(GAP, GAP, width, height));
    sheet.draw("Second face", zoomed(map.reference()), new Box(right, GAP, width, height));
    sheet.draw(
        "Where each part was found in the first",
        coloured(map.probe(), AgreementMap.Cell::inProbe),
        new Box(GAP, below, width, height));
    sheet.draw(
        "The parts of the second",
        coloured(map.reference(), AgreementMap.Cell::inReference),
        new Box(right, below, width, height));
    sheet.writeTo(out);
  }

  private BufferedImage coloured(GrayImage face, Function<AgreementMap.Cell, Box> place) {
    BufferedImage picture = zoomed(face);
    Graphics2D pen = picture.createGraphics();
    for (AgreementMap.Cell cell : map.cells()) {
      double strength = Math.abs(cell.contribution()) * map.cells().size() / FULL_COLOUR;
      pen.setComposite(AlphaComposite.SrcOver.derive((float) (0.75 * Math.min(1, strength))));
      pen.setColor(cell.contribution() > 0 ? FOR : AGAINST);
      Box box = place.apply(cell);
      pen.fillRect(ZOOM * box.x(), ZOOM * box.y(), ZOOM * box.width() - 1, ZOOM * box.height() - 1);
    }
    pen.dispose();
    return picture;
  }

  private static BufferedImage zoomed(GrayImage face) {
    return Tiles.inColour(face.resize(ZOOM * face.width(), ZOOM * face.height()));
  }
}
