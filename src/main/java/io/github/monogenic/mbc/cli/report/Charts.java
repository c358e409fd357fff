package io.github.monogenic.mbc.cli.report;

import io.github.monogenic.mbc.eval.ErrorRates;
import io.github.monogenic.mbc.eval.ErrorRates.RocPoint;
import io.github.monogenic.mbc.eval.Result;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.image.BufferedImage;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.axis.LogAxis;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.axis.NumberTickUnit;
import org.jfree.chart.axis.ValueAxis;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.XYItemRenderer;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.chart.renderer.xy.XYStepAreaRenderer;
import org.jfree.chart.renderer.xy.XYStepRenderer;
import org.jfree.data.xy.XYSeries;
import org.jfree.data.xy.XYSeriesCollection;

/** A result's curves, each the mean over its splits. */
final class Charts {
  private static final int WIDTH = 480;
  private static final int HEIGHT = 340;
  private static final int RANKS = 50;
  private static final int ROC_STEPS = 200;
  private static final int BINS = 60;
  private static final Color BLUE = new Color(0x0072B2);
  private static final Color ORANGE = new Color(0xD55E00);
  private static final Color GRID = new Color(0xDDDDDD);
  private static final Font FONT = new Font(Font.SANS_SERIF, Font.PLAIN, 13);

  private Charts() {}

  static BufferedImage cmc(Result result) {
    XYSeries curve = new XYSeries("CMC");
    result.cmc().stream()
        .limit(RANKS)
        .forEach(rate -> curve.add(curve.getItemCount() + 1, rate.value()));
    NumberAxis ranks = linear("Rank");
    ranks.setStandardTickUnits(NumberAxis.createIntegerTickUnits(Locale.ROOT));
    ranks.setRange(0.5, curve.getItemCount() + 0.5);
    return draw(
        ranks, rates("Probes identified", curve), new XYLineAndShapeRenderer(true, true), curve);
  }

  /** From the lowest false-accept rate that the impostor pairs can show. */
  static Optional<BufferedImage> roc(Result result) {
    List<ErrorRates> splits = result.errorRates();
    long impostors = splits.stream().mapToLong(ErrorRates::impostorPairs).min().orElse(0);
    if (impostors < 2) {
      return Optional.empty();
    }
    XYSeries curve = new XYSeries("ROC");
    for (int step = 0; step <= ROC_STEPS; step++) {
      double rate = Math.pow((double) impostors, (double) step / ROC_STEPS - 1);
      result.verificationRate(rate).ifPresent(verified -> curve.add(rate, verified.value()));
    }
    LogAxis accepts = new LogAxis("False-accept rate");
    accepts.setNumberFormatOverride(format("0.#######%"));
    accepts.setTickUnit(new NumberTickUnit(1));
    accepts.setRange(0.9 / impostors, 1.2);
    return Optional.of(
        draw(accepts, rates("Verification rate", curve), new XYStepRenderer(), curve));
  }

  static Optional<BufferedImage> distributions(Result result) {
    List<ErrorRates> splits = result.errorRates();
    DoubleSummaryStatistics range = new DoubleSummaryStatistics();
    splits.forEach(rates -> range.combine(rates.range()));
    if (!(range.getMax() > range.getMin())) {
      return Optional.empty();
    }
    XYSeries genuine = histogram("Genuine pairs", splits, range, RocPoint::verificationRate);
    XYSeries impostors = histogram("Impostor pairs", splits, range, RocPoint::falseAcceptRate);
    NumberAxis shares = new NumberAxis("Share of the kind's pairs");
    shares.setNumberFormatOverride(format("0.#%"));
    return Optional.of(draw(linear("Score"), shares, new XYStepAreaRenderer(), genuine, impostors));
  }

  private static XYSeries histogram(
      String name,
      List<ErrorRates> splits,
      DoubleSummaryStatistics range,
      ToDoubleFunction<RocPoint> share) {
    DoubleUnaryOperator reaching =
        score ->
            splits.stream().map(rates -> rates.at(score)).mapToDouble(share).average().orElse(0);
    double width = (range.getMax() - range.getMin()) / (BINS - 1);
    XYSeries bins = new XYSeries(name);
    for (int bin = 0; bin <= BINS; bin++) {
      double low = range.getMin() + (bin - 0.5) * width;
      bins.add(low, reaching.applyAsDouble(low) - reaching.applyAsDouble(low + width));
    }
    return bins;
  }

  private static NumberAxis linear(String label) {
    NumberAxis axis = new NumberAxis(label);
    axis.setAutoRangeIncludesZero(false);
    axis.setNumberFormatOverride(format("0.####"));
    return axis;
  }

  /** An axis from a little below the curve up to 100%. */
  private static NumberAxis rates(String label, XYSeries curve) {
    NumberAxis axis = new NumberAxis(label);
    double low = curve.isEmpty() ? 0 : Math.max(0, Math.floor(curve.getMinY() * 20 - 0.2) / 20);
    axis.setRange(low, 1 + (1 - low) / 40);
    axis.setNumberFormatOverride(format("0.#%"));
    return axis;
  }

  private static DecimalFormat format(String pattern) {
    return new DecimalFormat(pattern, DecimalFormatSymbols.getInstance(Locale.ROOT));
  }

  /** Draws at twice the size, for sharp screens and print. */
  private static BufferedImage draw(
      ValueAxis x, ValueAxis y, XYItemRenderer renderer, XYSeries... series) {
    XYSeriesCollection data = new XYSeriesCollection();
    Stream.of(series).forEach(data::addSeries);
    for (ValueAxis axis : List.of(x, y)) {
      axis.setLabelFont(FONT);
      axis.setTickLabelFont(FONT.deriveFont(11f));
    }
    renderer.setSeriesPaint(0, BLUE);
    renderer.setSeriesPaint(1, ORANGE);
    renderer.setSeriesStroke(0, new BasicStroke(2));
    renderer.setSeriesShape(0, new java.awt.geom.Ellipse2D.Double(-2.5, -2.5, 5, 5));
    XYPlot plot = new XYPlot(data, x, y, renderer);
    plot.setDomainGridlinePaint(GRID);
    plot.setRangeGridlinePaint(GRID);
    plot.setOutlineVisible(false);
    plot.setForegroundAlpha(series.length > 1 ? 0.65f : 1);
    JFreeChart chart = new JFreeChart(null, FONT, plot, series.length > 1);
    chart.setBackgroundPaint(Color.WHITE);
    return chart.createBufferedImage(2 * WIDTH, 2 * HEIGHT, WIDTH, HEIGHT, null);
  }
}
