package io.github.monogenic.mbc;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.monogenic.mbc.image.Face;
import io.github.monogenic.mbc.image.Framing;
import io.github.monogenic.mbc.match.Decision;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Pairs of strangers who share a fault that was drawn at random, and that no constant has seen. */
class RandomFaultsTest {
  private static final List<String> SETS = List.of("spoilt/clean", "att", "imm", "caltech");
  private static final int FIRST_SEED = 100;
  private static final int PEOPLE = 16;

  /** The bounds are a little above what was measured. The goal for the last of them is 0. */
  @ParameterizedTest
  @CsvSource({"default,0,3.2,37", "one-stage,0,3,31", "one-stage,70,0.5,5", "paper,0,8,41"})
  void fewStrangersPass(
      String preset, int trainingPeople, double mostOnAverage, int mostFaultsOverThreePercent) {
    Mbc untrained = Mbc.builder(Preset.named(preset)).build();
    Mbc mbc =
        trainingPeople == 0
            ? untrained
            : untrained.train(DoorSets.labelled("lfw-train", trainingPeople, 3));
    List<Double> percents = new ArrayList<>();
    Map<RandomFault.Kind, Integer> leaks = new TreeMap<>();
    for (int draw = 0; draw < 2 * SETS.size(); draw++) {
      for (RandomFault.Kind kind : RandomFault.Kind.values()) {
        double percent =
            strangersPassing(mbc, SETS.get(draw / 2), new RandomFault(kind, FIRST_SEED + draw));
        percents.add(percent);
        if (percent > 3) {
          leaks.merge(kind, 1, Integer::sum);
        }
      }
    }
    double mean = percents.stream().mapToDouble(Double::doubleValue).average().orElseThrow();
    long leaking = percents.stream().filter(percent -> percent > 3).count();
    System.out.printf(
        Locale.ROOT,
        "%s, trained on %d: %.1f%% pass; over 3%% under %d of %d faults, %s; at worst %.0f%%%n",
        preset,
        trainingPeople,
        mean,
        leaking,
        percents.size(),
        leaks,
        Collections.max(percents));
    assertThat(mean).isLessThanOrEqualTo(mostOnAverage);
    assertThat(leaking).isLessThanOrEqualTo(mostFaultsOverThreePercent);
  }

  @Test
  void aBackdropGivesNoNameInAGalleryOfVersion1NorInItsShortlists() {
    Mbc mbc = Mbc.builder(Preset.ONE_STAGE).build();
    List<Template> templates =
        spoilt(mbc, "spoilt/clean", new RandomFault(RandomFault.Kind.BACKDROP, 0));
    Gallery gallery = mbc.newGallery();
    gallery.enroll("member", SharedFaultsTest.asStored(mbc, templates.get(0)));
    List<Template> strangers = templates.subList(2, templates.size());
    assertThat(strangers)
        .map(probe -> gallery.examine(probe, 1, 0.01).decision().reason())
        .contains(Decision.Reason.PARTIAL_LIKENESS)
        .doesNotContain(Decision.Reason.ABOVE_THRESHOLD)
        .isEqualTo(
            strangers.stream()
                .map(probe -> mbc.readShortlist(gallery.shortlist(probe, 1).toBytes()))
                .map(shortlist -> shortlist.decide(0.01).decision().reason())
                .toList());
  }

  /** Each person's first and second picture, one after the other. */
  private static List<Template> spoilt(Mbc mbc, String set, RandomFault fault) {
    List<List<Face>> people =
        DoorSets.people(set).stream().filter(own -> own.size() > 1).limit(PEOPLE).toList();
    return IntStream.range(0, 2 * PEOPLE)
        .parallel()
        .mapToObj(i -> fault.apply(people.get(i / 2).get(i % 2).render(Framing.STANDARD), i))
        .map(crop -> mbc.extract(Face.ofCrop(crop)))
        .toList();
  }

  /** Without the second stage, references have no quality, as in a gallery of version 1. */
  private static double strangersPassing(Mbc mbc, String set, RandomFault fault) {
    List<Template> templates = spoilt(mbc, set, fault);
    long passed =
        IntStream.range(0, PEOPLE * PEOPLE)
            .parallel()
            .filter(pair -> pair / PEOPLE != pair % PEOPLE)
            .filter(
                pair -> {
                  Template reference = templates.get(2 * (pair / PEOPLE));
                  Template probe = templates.get(2 * (pair % PEOPLE) + 1);
                  return mbc.compare(probe, SharedFaultsTest.asStored(mbc, reference)).match();
                })
            .count();
    return 100.0 * passed / (PEOPLE * (PEOPLE - 1));
  }
}
