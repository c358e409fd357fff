package io.github.monogenic.mbc;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.monogenic.mbc.image.Face;
import io.github.monogenic.mbc.image.Framing;
import io.github.monogenic.mbc.image.GrayImage;
import io.github.monogenic.mbc.internal.pipeline.Features;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Strangers whose pictures share a fault, with those spoilt pictures enrolled by insisting. */
class SharedFaultsTest {
  private static final int PEOPLE = 50;

  static Stream<Arguments> cases() {
    Map<String, UnaryOperator<GrayImage>> drawn =
        new TreeMap<>(
            Map.of(
                "scarf", Faults.cover(Faults.scarf(70), Faults.folded(120)),
                "hand", Faults.cover(Faults.hand(56, 84), Faults.shaded(170)),
                "hat", Faults.cover(Faults.hat(28), Faults.printed(90, 60, 4)),
                "faint grid", Faults.overprint(Faults.grid(11, 1.3), Faults.flat(255), 0.2),
                "watermark", Faults.overprint(Faults.text(11, 50, 78), Faults.flat(255), 0.3),
                "caption", Faults.overprint(Faults.text(8, 95, 106), Faults.flat(0), 1),
                "pixelated", Faults.pixelated(28)));
    Stream<String> kinds =
        Stream.of(
            "sunglasses",
            "mask",
            "half-painted",
            "side-bars",
            "tiny",
            "blurred",
            "overexposed",
            "dark");
    return Stream.concat(
        Stream.concat(
            kinds.map(kind -> Arguments.of(kind, "spoilt/" + kind, UnaryOperator.identity())),
            Stream.of(Arguments.of("whole photos", "london/.", UnaryOperator.identity()))),
        drawn.entrySet().stream()
            .map(fault -> Arguments.of(fault.getKey(), "spoilt/clean", fault.getValue())));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("cases")
  void fewPassInNewGalleriesAndInThoseOfVersion1(
      String name, String set, UnaryOperator<GrayImage> fault) {
    List<List<Face>> spoilt =
        DoorSets.people(set).stream()
            .limit(PEOPLE)
            .map(
                own ->
                    own.stream()
                        .map(
                            face ->
                                set.endsWith("clean")
                                    ? Face.ofCrop(fault.apply(face.render(Framing.STANDARD)))
                                    : face)
                        .toList())
            .toList();
    for (Preset preset : List.of(Preset.DEFAULT, Preset.ONE_STAGE)) {
      Mbc mbc = Mbc.builder(preset).build();
      UnaryOperator<Template> stored = template -> asStored(mbc, template);
      List<List<Template>> people = new Door(mbc, spoilt).people;
      List<Template> strangers = people.subList(22, PEOPLE).stream().flatMap(List::stream).toList();
      Gallery gallery = mbc.newGallery();
      List<List<Template>> clean =
          new Door(mbc, DoorSets.people("spoilt/clean").subList(0, 20)).people;
      IntStream.range(0, 20)
          .forEach(
              i ->
                  gallery.enroll(
                      "clean" + i, stored.apply(clean.get(i).get(0)), Fixtures.ANYTHING));

      long named = 0;
      long passed = 0;
      for (int first = 0; first < 22; first += 2) {
        List<Template> references =
            List.of(
                stored.apply(people.get(first).get(0)), stored.apply(people.get(first + 1).get(0)));
        IntStream.range(0, 2)
            .forEach(i -> gallery.enroll("spoilt" + i, references.get(i), Fixtures.ANYTHING));
        named +=
            strangers.parallelStream().filter(probe -> gallery.identify(probe).isPresent()).count();
        passed +=
            strangers.parallelStream()
                .filter(probe -> mbc.compare(probe, references.get(0)).match())
                .count();
        IntStream.range(0, 2).forEach(i -> gallery.remove("spoilt" + i));
      }
      double tries = 11.0 * strangers.size() / 100;
      System.out.printf(
          Locale.ROOT,
          "%s, %s: %.1f%% named, %.1f%% pass compare%n",
          name,
          preset,
          named / tries,
          passed / tries);
      // The check of quality misses this watermark, and only the second stage can discount it.
      double most = name.equals("watermark") && preset == Preset.ONE_STAGE ? 8 : 3;
      assertThat(List.of(named / tries, passed / tries))
          .allSatisfy(percent -> assertThat(percent).isLessThanOrEqualTo(most));
    }
  }

  /** A template without the second stage stands for one of version 1, which has no quality. */
  static Template asStored(Mbc mbc, Template template) {
    return template.features().cells() != null
        ? template
        : mbc.model()
            .template(
                new Features(template.features().first(), null, null), Template.Source.STORAGE);
  }
}
