package io.github.monogenic.mbc.report;

import io.github.monogenic.mbc.eval.Result;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * What a report shows, by method.
 *
 * @param methods in the order in which they were first added
 */
record Results(List<String> methods, Map<String, Result> closedSet) {
  static final Results NONE = new Results(List.of(), Map.of());

  Results with(String method, Result result) {
    return new Results(including(method), adding(closedSet, method, result));
  }

  /** A method's headline figures, by name. */
  Map<String, String> figures(String method) {
    Map<String, String> figures = new LinkedHashMap<>();
    Result result = closedSet.get(method);
    if (result != null) {
      figures.put(result.cmc().isEmpty() ? "accuracy" : "rank-1", result.accuracy().toString());
      figures.put("equal error rate", result.equalErrorRate().toString());
    }
    return figures;
  }

  private List<String> including(String method) {
    return Stream.concat(methods.stream(), Stream.of(method)).distinct().toList();
  }

  private static <T> Map<String, T> adding(Map<String, T> results, String method, T result) {
    Map<String, T> all = new LinkedHashMap<>(results);
    if (all.put(method, result) != null) {
      throw new IllegalArgumentException(
          "the report already has a result for '" + method + "': give this one another name");
    }
    return all;
  }
}
