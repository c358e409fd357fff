package io.github.monogenic.mbc.report;

import io.github.monogenic.mbc.eval.OpenSetResult;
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
record Results(
    List<String> methods, Map<String, Result> closedSet, Map<String, OpenSetResult> openSet) {
  static final Results NONE = new Results(List.of(), Map.of(), Map.of());

  Results with(String method, Result result) {
    return new Results(including(method), adding(closedSet, method, result), openSet);
  }

  Results with(String method, OpenSetResult result) {
    return new Results(including(method), closedSet, adding(openSet, method, result));
  }

  /** The paths of the images in which a method's tests found no face. */
  List<String> notFound(String method) {
    return Stream.concat(
            Stream.ofNullable(closedSet.get(method)).map(Result::notFound),
            Stream.ofNullable(openSet.get(method)).map(OpenSetResult::notFound))
        .flatMap(List::stream)
        .map(Object::toString)
        .distinct()
        .toList();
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
