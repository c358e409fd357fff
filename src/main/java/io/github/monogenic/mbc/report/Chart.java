package io.github.monogenic.mbc.report;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYSeries;
import org.knowm.xchart.XYSeries.XYSeriesRenderStyle;
import org.knowm.xchart.style.XYStyler;
import org.knowm.xchart.style.markers.SeriesMarkers;

/** Lines on a pair of axes, of which the upright one is a share from 0 to 1. */
record Chart(String title, Axis axis, String xLabel, String yLabel, List<Line> lines) {
  private static final int WIDTH = 480;
  private static final int HEIGHT = 340;

  /** Pixels drawn for each of the page's, for sharp screens and print. */
  private static final int SCALE = 2;

  private static final Color GRID = new Color(0xE4E7EB);
  private static final Font FONT = new Font(Font.SANS_SERIF, Font.PLAIN, 14);

  /** What runs along the bottom. */
  enum Axis {
    RANK,
    /** A rate of errors, on a logarithmic scale. */
    ERROR_RATE,
    SCORE
  }

  Chart {
    lines = lines.stream().filter(line -> !line.curve().isEmpty()).toList();
  }

  BufferedImage draw() {
    XYChart chart = new XYChart(WIDTH, HEIGHT);
    chart.setXAxisTitle(xLabel);
    chart.setYAxisTitle(yLabel);
    style(chart.getStyler());
    scale(chart.getStyler());
    lines.forEach(line -> add(line, chart));

    BufferedImage image =
        new BufferedImage(SCALE * WIDTH, SCALE * HEIGHT, BufferedImage.TYPE_INT_RGB);
    Graphics2D graphics = image.createGraphics();
    graphics.scale(SCALE, SCALE);
    chart.paint(graphics, WIDTH, HEIGHT);
    graphics.dispose();
    return image;
  }

  private static void style(XYStyler style) {
    style.setLegendVisible(false).setChartTitleVisible(false);
    style.setChartBackgroundColor(Color.WHITE).setPlotBorderColor(GRID).setMarkerSize(5);
    style.setPlotGridLinesColor(GRID).setPlotGridLinesStroke(new BasicStroke(1));
    style.setPlotTicksMarksVisible(false).setAxisTicksLineVisible(false);
    style.setAxisTitleFont(FONT).setAxisTickLabelsFont(FONT.deriveFont(12f));
    style.setLocale(Locale.ROOT).setYAxisDecimalPattern("0.#%");
  }

  private void scale(XYStyler style) {
    switch (axis) {
      case RANK -> {
        // Ticks may fall between ranks.
        style.setxAxisTickLabelsFormattingFunction(
            rank -> rank == Math.rint(rank) ? String.valueOf(rank.intValue()) : " ");
        upToAll(style);
      }
      case ERROR_RATE -> {
        style.setXAxisLogarithmic(true).setXAxisDecimalPattern("0.#######%").setXAxisMax(1.0);
        // Only powers of ten are labelled, so the axis starts at one.
        style.setXAxisMin(Math.pow(10, Math.floor(Math.log10(least(Curve::x)) + 1e-9)));
        style.setDefaultSeriesRenderStyle(XYSeriesRenderStyle.Step);
        upToAll(style);
      }
      case SCORE -> {
        style.setXAxisDecimalPattern("0.######").setYAxisMin(0.0);
        style.setDefaultSeriesRenderStyle(XYSeriesRenderStyle.StepArea);
      }
    }
  }

  /** From a round figure a little below the lines, up to 100%. */
  private void upToAll(XYStyler style) {
    style.setYAxisMin(Math.max(0, Math.floor(least(Curve::y) * 20 - 0.2) / 20)).setYAxisMax(1.0);
  }

  private double least(Function<Curve, List<Double>> rates) {
    return lines.stream()
        .map(Line::curve)
        .map(rates)
        .flatMap(List::stream)
        .reduce(1.0, Double::min);
  }

  private void add(Line line, XYChart chart) {
    Curve curve = line.curve();
    Color colour = line.colour();
    XYSeries series = chart.addSeries("line " + line.style(), curve.x(), curve.y());
    series.setMarker(
        axis == Axis.RANK || curve.x().size() == 1 ? SeriesMarkers.CIRCLE : SeriesMarkers.NONE);
    series.setMarkerColor(colour).setLineColor(colour).setLineStyle(line.stroke());
    series.setFillColor(new Color(colour.getRed(), colour.getGreen(), colour.getBlue(), 90));
  }
}
