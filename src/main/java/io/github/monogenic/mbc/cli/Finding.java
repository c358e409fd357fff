package io.github.monogenic.mbc.cli;

import static java.util.stream.Collectors.joining;

import io.github.monogenic.mbc.Identification;
import io.github.monogenic.mbc.Match;
import io.github.monogenic.mbc.image.Box;
import io.github.monogenic.mbc.match.Decision;
import io.github.monogenic.mbc.quality.Quality;
import java.util.List;
import java.util.Optional;

/**
 * What {@code identify} says of one face.
 *
 * @param who empty where no threshold is known
 */
record Finding(Box box, Quality quality, List<Match> closest, Optional<Identification> who) {
  Json addTo(Json object) {
    Optional<Match> match = who.flatMap(Identification::match);
    object
        .with("person", match.map(Match::person))
        .with("score", score())
        .with("threshold", who.map(Identification::threshold))
        .with("box", Fields.of(box));
    return Fields.deciding(object, who.map(Identification::decision))
        .with(
            "matching",
            who.map(Identification::matching).orElse(List.of()).stream().map(Fields::of).toList())
        .with("quality", Fields.of(quality));
  }

  /** No name is given but a match's. Whatever else is answered stands in brackets. */
  String words() {
    String score = score().map(value -> ", score " + Messages.score(value)).orElse("");
    if (who.isEmpty()) {
      return "(undecided)" + score;
    }
    Decision decision = who.get().decision();
    List<Match> matching = who.get().matching();
    String evidence =
        closest.isEmpty()
            ? "; " + decision.explanation()
            : score + "; " + Messages.chance(decision.chance());
    return switch (decision.answer()) {
      case MATCH ->
          matching.get(0).person() + evidence + "; " + Messages.of(matching.get(0).entry());
      case NO_MATCH -> "(unknown)" + evidence;
      case TRY_AGAIN -> "(try again) " + decision.explanation();
      case AMBIGUOUS ->
          matching.stream().map(Match::person).collect(joining("', '", "(one of '", "')"))
              + evidence;
    };
  }

  private Optional<Double> score() {
    return who.flatMap(Identification::match)
        .or(() -> closest.stream().findFirst())
        .map(Match::score);
  }
}
