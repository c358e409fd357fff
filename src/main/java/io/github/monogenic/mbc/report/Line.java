package io.github.monogenic.mbc.report;

import java.awt.BasicStroke;
import java.awt.Color;
import java.util.List;
import java.util.Map;

/**
 * A curve on a chart.
 *
 * @param style chooses the colour and the dashes, so that a method looks the same on every chart
 */
record Line(String name, int style, Curve curve) {
  /**
   * Okabe and Ito's colours, which people with colour blindness can tell apart; yellow darkened.
   */
  private static final List<String> COLOURS =
      List.of(
          "#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000", "#8f8500");

  private static final List<String> DASH_NAMES = List.of("solid", "dashed", "dotted");
  private static final float[][] DASHES = {{1, 0}, {7, 4}, {2, 3}};

  Color colour() {
    return Color.decode(hex());
  }

  BasicStroke stroke() {
    return dashes() == 0
        ? new BasicStroke(2, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND)
        : new BasicStroke(2, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, DASHES[dashes()], 0);
  }

  /**
   * Its entry in the legend. That is text, so that a name shows in any script and at any length.
   */
  Map<String, String> legend() {
    return Map.of("name", name, "border", DASH_NAMES.get(dashes()) + " " + hex());
  }

  private String hex() {
    return COLOURS.get(style % COLOURS.size());
  }

  private int dashes() {
    return style / COLOURS.size() % DASHES.length;
  }
}
