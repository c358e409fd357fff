package io.github.monogenic.mbc.benchmarks.accuracy;

import io.github.monogenic.mbc.eval.Protocol;
import io.github.monogenic.mbc.image.LabelledFace;
import java.util.List;

/** The experiments of the accuracy tables. */
enum Column {
  ATT_1("AT&T 1"),
  ATT_5("AT&T 5"),
  ATT_ODD("AT&T odd"),
  ATT_FIRST_4("AT&T first 4"),
  ATT_UNSEEN("AT&T unseen"),
  YALE_1("Yale 1"),
  YALE_5("Yale 5"),
  YALE_6("Yale 6"),
  YALE_FRAMES("Yale frames"),
  YALE_B_4("Yale B 4"),
  YALE_B_5("Yale B 5"),
  LFW("LFW");

  /** The protocols of the Monogenic PCA paper. */
  static final List<Column> OF_PCA_PAPER = List.of(ATT_ODD, ATT_FIRST_4, YALE_5, YALE_6);

  /** Those that leave room to tell settings apart. */
  static final List<Column> HARD = List.of(ATT_1, YALE_1, YALE_B_4, YALE_B_5, LFW);

  final String heading;

  Column(String heading) {
    this.heading = heading;
  }

  Experiment on(Sets sets) {
    return switch (this) {
      case ATT_1 -> enrolling(1, sets.crops("att"));
      case ATT_5 -> enrolling(5, sets.crops("att"));
      case ATT_ODD -> identifying(sets.lists("att-odd"), sets.lists("att-even"), false);
      case ATT_FIRST_4 -> identifying(sets.lists("att-first4"), sets.lists("att-last6"), false);
      case ATT_UNSEEN ->
          new Experiment(
              Protocol.enrolling(1, sets.lists("att-people21to40")),
              sets.lists("att-people1to20"),
              false);
      case YALE_1 -> enrolling(1, sets.crops("yale-cropped"));
      case YALE_5 -> enrolling(5, sets.crops("yale-cropped"));
      case YALE_6 -> enrolling(6, sets.crops("yale-cropped"));
      case YALE_FRAMES -> enrolling(1, sets.photos("yale"));
      case YALE_B_4 -> identifying(sets.lists("yaleb-frontal"), sets.lists("yaleb-subset4"), true);
      case YALE_B_5 -> identifying(sets.lists("yaleb-frontal"), sets.lists("yaleb-subset5"), true);
      case LFW -> new Experiment(Protocol.verifying(sets.lfwPairs()), sets.lfwTrain(), false);
    };
  }

  private static Experiment enrolling(int images, List<LabelledFace> faces) {
    return new Experiment(Protocol.enrolling(images, faces), List.of(), images == 1);
  }

  private static Experiment identifying(
      List<LabelledFace> gallery, List<LabelledFace> probes, boolean onePerPerson) {
    return new Experiment(Protocol.identifying(gallery, probes), List.of(), onePerPerson);
  }
}
