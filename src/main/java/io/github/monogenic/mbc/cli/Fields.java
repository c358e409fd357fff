package io.github.monogenic.mbc.cli;

import io.github.monogenic.mbc.GalleryEntry;
import io.github.monogenic.mbc.Match;
import io.github.monogenic.mbc.image.Box;
import io.github.monogenic.mbc.match.Decision;
import io.github.monogenic.mbc.quality.Defect;
import io.github.monogenic.mbc.quality.Quality;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The library's values as JSON, the same in every command. */
final class Fields {
  private Fields() {}

  static Json of(Box box) {
    return new Json()
        .with("x", box.x())
        .with("y", box.y())
        .with("width", box.width())
        .with("height", box.height());
  }

  static Json of(Quality quality) {
    return new Json()
        .with("score", quality.score())
        .with("fit", quality.fit())
        .with("defects", of(quality.defects()));
  }

  static Json of(GalleryEntry entry) {
    return new Json()
        .with("person", entry.person())
        .with("id", entry.id())
        .with("label", entry.label());
  }

  static Json of(Match match) {
    return of(match.entry()).with("score", match.score());
  }

  /** Adds a decision's fields. There is no decision where no threshold is known. */
  static Json deciding(Json object, Optional<Decision> decision) {
    return object
        .with("answer", decision.map(made -> made.answer().label()).orElse("undecided"))
        .with("reason", decision.map(made -> made.reason().label()))
        .with("chance", decision.map(Decision::chance))
        .with("defects", of(decision.map(Decision::defects).orElse(Set.of())));
  }

  private static List<Json> of(Set<Defect> defects) {
    return defects.stream()
        .map(defect -> new Json().with("defect", defect.label()).with("advice", defect.advice()))
        .toList();
  }
}
