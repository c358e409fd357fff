package io.github.monogenic.mbc.cli;

import io.github.monogenic.mbc.Mbc;
import java.math.BigDecimal;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The false-accept rate by which a command decides. */
final class RateOption {
  @Option(
      names = "--false-accept-rate",
      order = 10,
      paramLabel = "R",
      converter = Parser.class,
      description = "How often a stranger may pass, as 0.001 or 0.1%%. Default: 1%%.")
  double value = Mbc.DEFAULT_FALSE_ACCEPT_RATE;

  static String percent(double rate) {
    return BigDecimal.valueOf(rate).movePointRight(2).stripTrailingZeros().toPlainString() + "%";
  }

  static final class Parser implements CommandLine.ITypeConverter<Double> {
    @Override
    public Double convert(String text) {
      if (text.matches("(\\d+\\.?\\d*|\\.\\d+)([eE]-?\\d{1,2})?%?")) {
        BigDecimal number = new BigDecimal(text.replace("%", ""));
        double rate = number.movePointLeft(text.endsWith("%") ? 2 : 0).doubleValue();
        if (rate > 0 && rate <= 0.5) {
          return rate;
        }
      }
      throw new TypeConversionException(
          "'" + text + "' is not a rate above 0 and up to 0.5, such as 0.01 or 1%");
    }
  }
}
