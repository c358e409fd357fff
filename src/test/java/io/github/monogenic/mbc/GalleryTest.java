package io.github.monogenic.mbc;

import static io.github.monogenic.mbc.Fixtures.face;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.monogenic.mbc.work.Workers;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GalleryTest {
  @Test
  void namesMembersAndNobodyElse() {
    Gallery gallery = Mbc.defaults().newGallery();
    assertThat(gallery.identify(face(0, 0))).isEmpty();
    assertThat(gallery.search(face(0, 0), 3)).isEmpty();
    Fixtures.people(0, 3, 2).forEach(face -> gallery.enroll(face.person(), face.face()));
    assertThat(gallery.people())
        .containsExactlyEntriesOf(new TreeMap<>(Map.of("p0", 2, "p1", 2, "p2", 2)));
    assertThat(gallery.identify(face(1, 1))).contains(new Match(gallery.entries("p1").get(1), 1));
    assertThat(gallery.identify(face(50, 0))).isEmpty();
    assertThat(gallery.remove("p1")).isTrue();
    assertThat(gallery.remove("p1")).isFalse();
    assertThat(gallery.identify(face(1, 1))).isEmpty();
  }

  @Test
  void aNameHasOneSpelling() {
    Gallery gallery = Fixtures.tiny().build().newGallery();
    gallery.enroll("Zoe\u0308", face(0, 0));
    gallery.enroll(" Zo\u00EB ", face(0, 1));
    assertThat(gallery.people()).containsOnly(Map.entry("Zo\u00EB", 2));
    for (String name : List.of(" ", "x".repeat(1001), "\u0958".repeat(600), "\uD800")) {
      assertThatIllegalArgumentException().isThrownBy(() -> gallery.enroll(name, face(0, 0)));
    }
    assertThatIllegalArgumentException().isThrownBy(() -> gallery.search(face(0, 0), 0));
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void anyHistoryOfChangesSearchesLikeAPlainList(boolean trained) {
    Mbc mbc =
        trained ? Fixtures.tiny().build().train(Fixtures.people(0, 4, 2)) : Fixtures.tiny().build();
    List<Template> pool = IntStream.range(0, 30).mapToObj(i -> mbc.extract(face(i, 0))).toList();
    Gallery gallery = mbc.newGallery();
    Map<String, List<Template>> plain = new TreeMap<>();
    Random random = new Random(4);
    for (int step = 0; step < 600; step++) {
      String name = "n" + random.nextInt(40);
      Template template = pool.get(random.nextInt(pool.size()));
      if (random.nextInt(6) == 0) {
        assertThat(gallery.remove(name)).isEqualTo(plain.remove(name) != null);
      } else {
        gallery.enroll(name, template, Fixtures.ANYTHING);
        List<Template> own = plain.computeIfAbsent(name, any -> new ArrayList<>());
        if (!own.contains(template)) {
          own.add(template);
        }
      }
      assertThat(gallery.templates(name)).isEqualTo(plain.getOrDefault(name, List.of()));
      if (step % 10 == 0) {
        List<Map.Entry<String, Double>> expected = new ArrayList<>();
        plain.forEach(
            (person, own) ->
                expected.add(
                    Map.entry(
                        person,
                        own.stream()
                            .mapToDouble(t -> mbc.similarity(template, t))
                            .max()
                            .orElseThrow())));
        expected.sort(Comparator.comparingDouble(match -> -match.getValue()));
        assertThat(gallery.search(template, 5))
            .map(match -> Map.entry(match.person(), match.score()))
            .isEqualTo(expected.stream().limit(5).toList());
      }
    }
  }

  @Test
  void searchesRunWhileOthersEnrolAndRemove() {
    Mbc mbc = Fixtures.tiny().build();
    Template stays = mbc.extract(face(0, 0));
    Template other = mbc.extract(face(1, 0));
    Gallery gallery = mbc.newGallery();
    IntStream.range(0, 62).forEach(i -> gallery.enroll("filler" + i, other, Fixtures.ANYTHING));
    GalleryEntry entry = gallery.enroll("stays", stays, Enrollment.standard());
    Workers.of(4, task -> new Thread(task).start())
        .run(
            "",
            1500,
            i -> {
              gallery.enroll("visitor" + i, other, Fixtures.ANYTHING);
              assertThat(gallery.search(stays, 1)).containsExactly(new Match(entry, 1));
              assertThat(gallery.remove("visitor" + i)).isTrue();
            });
    assertThat(gallery.people()).hasSize(63).containsEntry("stays", 1);
  }
}
