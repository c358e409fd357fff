package io.github.monogenic.mbc.internal.trials;

import java.util.Map;

/**
 * How often a method was asked about each person's probes, and how often it was right.
 *
 * @param asked by person
 * @param right by person
 */
public record Answers(Map<String, Integer> asked, Map<String, Integer> right) {
  /** For each person, how many more answers were right here than in another method's. */
  public int[] leadsOver(Answers other) {
    return asked.keySet().stream()
        .sorted()
        .mapToInt(person -> right.getOrDefault(person, 0) - other.right.getOrDefault(person, 0))
        .toArray();
  }
}
