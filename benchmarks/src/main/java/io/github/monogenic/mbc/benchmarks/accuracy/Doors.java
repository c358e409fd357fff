package io.github.monogenic.mbc.benchmarks.accuracy;

import io.github.monogenic.mbc.Mbc;
import io.github.monogenic.mbc.Preset;
import io.github.monogenic.mbc.baselines.LocalBaseline;
import io.github.monogenic.mbc.benchmarks.opencv.Lbph;
import io.github.monogenic.mbc.eval.OpenSetProtocol;
import io.github.monogenic.mbc.eval.OpenSetResult;
import io.github.monogenic.mbc.match.Recognizer;
import io.github.monogenic.mbc.work.Workers;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;

/** The door test, with one picture enrolled. */
enum Doors {
  ATT("AT&T"),
  YALE_FRAMES("Yale frames"),
  YALE_B("Yale B"),
  LONDON("London"),
  IMM("IMM"),
  CALTECH("Caltech");

  private final String heading;

  Doors(String heading) {
    this.heading = heading;
  }

  static Optional<String> table(Sets sets, Choice choice) {
    Table<Doors> table =
        new Table<>(
            "Members named / strangers named, in %",
            List.of(values()), door -> door.heading, choice);
    BiConsumer<String, Recognizer<?>> row =
        (name, method) -> table.add(name, door -> door.measure(sets, method));
    Mbc oneStage = Mbc.builder(Preset.ONE_STAGE).build();
    row.accept("default", Mbc.defaults());
    row.accept("one stage", oneStage);
    // The wrapper hides the recogniser's own threshold.
    row.accept("one stage, threshold set afterwards", new Remembering<>(oneStage));
    row.accept("OpenCV LBPH, tuned", Lbph.TUNED);
    row.accept("LBP", LocalBaseline.LBP.build());
    row.accept("LGBP", LocalBaseline.LGBP.build());
    return table.text();
  }

  private String measure(Sets sets, Recognizer<?> method) {
    OpenSetResult result = on(sets).using(Workers.of(1)).evaluate(method);
    return Table.percent(result.membersNamed()) + " / " + Table.percent(result.strangersNamed());
  }

  private OpenSetProtocol on(Sets sets) {
    return switch (this) {
      case ATT -> OpenSetProtocol.enrolling(1, sets.crops("att"));
      case YALE_FRAMES -> OpenSetProtocol.enrolling(1, sets.photos("yale"));
      case YALE_B ->
          OpenSetProtocol.identifying(
              sets.lists("yaleb-frontal"), sets.lists("yaleb-subset4", "yaleb-subset5"));
      case LONDON -> OpenSetProtocol.enrolling(1, sets.photos("london"));
      case IMM -> OpenSetProtocol.enrolling(1, sets.photos("imm"));
      case CALTECH -> OpenSetProtocol.enrolling(1, sets.photos("caltech"));
    };
  }
}
