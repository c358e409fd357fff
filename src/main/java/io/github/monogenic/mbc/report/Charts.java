package io.github.monogenic.mbc.report;

import io.github.monogenic.mbc.eval.ErrorRates.RocPoint;
import io.github.monogenic.mbc.eval.Result;
import io.github.monogenic.mbc.report.Chart.Axis;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** Chooses a report's charts. One with nothing to draw is left out. */
record Charts(Results results) {
  /** The charts that all methods share, and then one of each method's scores, on its own scale. */
  List<Chart> all() {
    Stream<Chart> scores =
        results.closedSet().entrySet().stream().map(own -> scores(own.getKey(), own.getValue()));
    return Stream.concat(shared(), scores).filter(chart -> !chart.lines().isEmpty()).toList();
  }

  private Stream<Chart> shared() {
    return Stream.of(
        new Chart(
            "The door test",
            Axis.ERROR_RATE,
            "Strangers named",
            "Members named",
            lines(results.openSet(), Curve::door)),
        new Chart(
            "Cumulative match characteristic (CMC)",
            Axis.RANK,
            "Rank",
            "Probes identified",
            lines(results.closedSet(), Curve::cmc)),
        new Chart(
            "Receiver operating characteristic (ROC)",
            Axis.ERROR_RATE,
            "False-accept rate",
            "Verification rate",
            lines(results.closedSet(), Curve::roc)));
  }

  private static Chart scores(String method, Result result) {
    return new Chart(
        "Scores of " + method,
        Axis.SCORE,
        "Score",
        "Share of the kind's pairs",
        List.of(
            new Line("genuine pairs", 0, Curve.histogram(result, RocPoint::verificationRate)),
            new Line("impostor pairs", 1, Curve.histogram(result, RocPoint::falseAcceptRate))));
  }

  private <T> List<Line> lines(Map<String, T> byMethod, Function<T, Curve> curve) {
    return byMethod.entrySet().stream()
        .map(
            own ->
                new Line(
                    own.getKey(),
                    results.methods().indexOf(own.getKey()),
                    curve.apply(own.getValue())))
        .toList();
  }
}
