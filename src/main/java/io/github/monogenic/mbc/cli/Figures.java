package io.github.monogenic.mbc.cli;

import io.github.monogenic.mbc.eval.ErrorRates;
import io.github.monogenic.mbc.eval.Rate;
import io.github.monogenic.mbc.eval.Result;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** An evaluation's headline figures, the same in text, JSON and the report. */
final class Figures {
  private static final List<Double> FALSE_ACCEPT_RATES = List.of(0.01, 0.001);
  private static final int RANKS_IN_JSON = 50;

  private final String title;
  private final Json json = new Json();
  private final Map<String, String> byName = new LinkedHashMap<>();

  Figures(String method, String protocol, Result result) {
    List<Rate> cmc = result.cmc();
    String rounds = cmc.isEmpty() ? "folds" : "splits";
    title =
        method
            + " on "
            + protocol
            + (result.rounds() > 1 ? ", " + result.rounds() + " " + rounds : "");
    json.with("method", method);
    add(
        cmc.isEmpty() ? "accuracy" : "rank1",
        cmc.isEmpty() ? "accuracy" : "rank-1",
        Optional.of(result.accuracy()));
    add(
        "eer",
        "equal error rate",
        Optional.of(result.equalErrorRate()).filter(rate -> !Double.isNaN(rate.value())));
    for (double rate : FALSE_ACCEPT_RATES) {
      add(
          "vr_at_far_" + rate,
          "verified at " + RateOption.percent(rate) + " false accepts",
          result.verificationRate(rate));
    }
    if (!result.notFound().isEmpty()) {
      byName.put("no face found", String.valueOf(result.notFound().size()));
    }
    json.with(rounds, result.rounds())
        .with(
            "genuine_pairs", result.errorRates().stream().mapToLong(ErrorRates::genuinePairs).sum())
        .with(
            "impostor_pairs",
            result.errorRates().stream().mapToLong(ErrorRates::impostorPairs).sum())
        .with("not_found", result.notFound());
    if (!cmc.isEmpty()) {
      json.with("cmc", cmc.stream().limit(RANKS_IN_JSON).map(Rate::value).toList());
    }
  }

  private void add(String key, String name, Optional<Rate> rate) {
    json.with(key, rate.map(Rate::value)).with(key + "_sd", rate.map(Rate::deviation));
    byName.put(name, rate.map(Rate::toString).orElse("too few pairs"));
  }

  String title() {
    return title;
  }

  Json json() {
    return json;
  }

  Map<String, String> byName() {
    return byName;
  }

  String[] lines() {
    Stream<String> rows =
        byName.entrySet().stream().map(row -> "  %-32s%s".formatted(row.getKey(), row.getValue()));
    return Stream.concat(Stream.of(title), rows).toArray(String[]::new);
  }
}
