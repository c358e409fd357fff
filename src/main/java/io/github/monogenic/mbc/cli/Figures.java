package io.github.monogenic.mbc.cli;

import io.github.monogenic.mbc.eval.ErrorRates;
import io.github.monogenic.mbc.eval.OpenSetResult;
import io.github.monogenic.mbc.eval.Rate;
import io.github.monogenic.mbc.eval.Result;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * An evaluation's headline figures, as text and as JSON.
 *
 * @param title the method and the protocol
 */
record Figures(String title, Map<String, String> byName, Json json) {
  private static final List<Double> FALSE_ACCEPT_RATES = List.of(0.01, 0.001);
  private static final int RANKS_IN_JSON = 50;

  static Figures of(String method, String protocol, Result result) {
    List<Rate> cmc = result.cmc();
    String rounds = result.standardError().isPresent() ? "folds" : "splits";
    String accuracy = cmc.isEmpty() ? "accuracy" : "rank1";
    Json json = new Json().with("method", method);
    add(json, accuracy, Optional.of(result.accuracy()));
    result.standardError().ifPresent(error -> json.with(accuracy + "_se", error));
    add(
        json,
        "eer",
        Optional.of(result.equalErrorRate()).filter(rate -> !Double.isNaN(rate.value())));
    FALSE_ACCEPT_RATES.forEach(
        rate -> add(json, "vr_at_far_" + rate, result.verificationRate(rate)));
    List<ErrorRates> scores = result.errorRates();
    json.with(rounds, result.rounds())
        .with("genuine_pairs", scores.stream().mapToLong(ErrorRates::genuinePairs).sum())
        .with("impostor_pairs", scores.stream().mapToLong(ErrorRates::impostorPairs).sum())
        .with("not_found", result.notFound());
    if (!cmc.isEmpty()) {
      json.with("cmc", cmc.stream().limit(RANKS_IN_JSON).map(Rate::value).toList());
    }
    String count = result.rounds() > 1 ? ", " + result.rounds() + " " + rounds : "";
    return new Figures(method + " on " + protocol + count, result.figures(), json);
  }

  static Figures of(String method, String protocol, OpenSetResult result) {
    return new Figures(
        method + " on " + protocol + ", open set",
        result.figures(),
        new Json()
            .with("method", method)
            .with("members_named", result.membersNamed().value())
            .with("strangers_named", result.strangersNamed().value())
            .with("members_misnamed", result.membersMisnamed().value())
            .with("false_accept_rate", result.falseAcceptRate())
            .with("own_threshold", result.ownThreshold())
            .with("member_probes", result.memberProbes())
            .with("stranger_probes", result.strangerProbes())
            .with("try_again", result.tryAgainAnswers())
            .with("ambiguous", result.ambiguousAnswers())
            .with("unfit_references", result.unfitReferences())
            .with("not_found", result.notFound()));
  }

  private static void add(Json json, String key, Optional<Rate> rate) {
    json.with(key, rate.map(Rate::value)).with(key + "_sd", rate.map(Rate::deviation));
  }

  String[] lines() {
    Stream<String> rows =
        byName.entrySet().stream().map(row -> "  %-32s%s".formatted(row.getKey(), row.getValue()));
    return Stream.concat(Stream.of(title), rows).toArray(String[]::new);
  }
}
