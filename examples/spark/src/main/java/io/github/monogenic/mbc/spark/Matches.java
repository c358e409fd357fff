package io.github.monogenic.mbc.spark;

import io.github.monogenic.mbc.Identification;
import io.github.monogenic.mbc.Match;
import io.github.monogenic.mbc.Shortlist;
import java.util.ArrayList;
import java.util.List;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/** A probe's rows in a search's table: one for each of the closest people, with the decision. */
final class Matches {
  static final StructType SCHEMA =
      StructType.fromDDL(
          "probe STRING, rank INT, person STRING, score DOUBLE, error STRING,"
              + " answer STRING, name STRING, chance DOUBLE, threshold DOUBLE, explanation STRING");

  private Matches() {}

  static List<Row> rows(String probe, Shortlist shortlist, double rate) {
    Identification found;
    try {
      found = shortlist.decide(rate);
    } catch (IllegalArgumentException noThreshold) {
      return rows(probe, shortlist.closest(), null, String.valueOf(noThreshold.getMessage()));
    }
    return rows(probe, found.closest(), found, found.decision().explanation());
  }

  private static List<Row> rows(
      String probe, List<Match> closest, @Nullable Identification found, String explanation) {
    List<Row> rows = new ArrayList<>();
    for (Match match : closest) {
      rows.add(
          RowFactory.create(
              probe,
              rows.size() + 1,
              match.person(),
              match.score(),
              null,
              found == null ? null : found.decision().answer().label(),
              found == null ? null : found.match().map(Match::person).orElse(null),
              found == null ? null : found.decision().chance(),
              found == null ? null : found.threshold(),
              explanation));
    }
    return rows;
  }
}
