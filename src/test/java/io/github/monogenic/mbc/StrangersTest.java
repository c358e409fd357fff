package io.github.monogenic.mbc;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.monogenic.mbc.eval.DataSet;
import io.github.monogenic.mbc.eval.FaceLocator;
import io.github.monogenic.mbc.image.Box;
import io.github.monogenic.mbc.image.LabelledFace;
import io.github.monogenic.mbc.work.Workers;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The false-accept rate asked for against the rate seen. It prints docs/thresholds.md's table. */
class StrangersTest {
  private static final double[] RATES = {0.1, 0.01, 0.001};
  private static final int[] SIZES = {1, 2, 5, 20};
  private static final int MOST_IMAGES = 10;
  private static final int MOST_PEOPLE = 60;

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void membersAreNamedAndStrangersAreNot(boolean trained) throws IOException {
    List<LabelledFace> members = read("lists/att-members.csv");
    Mbc mbc = trained ? Mbc.defaults().train(members) : Mbc.defaults();
    Gallery gallery = mbc.newGallery();
    members.forEach(face -> gallery.enroll(face.person(), face.face()));
    long strangers =
        read("lists/att-people21to40.csv").stream()
            .filter(f -> gallery.identify(f.face()).isPresent())
            .count();
    long right =
        read("lists/att-members-later.csv").stream()
            .filter(
                f ->
                    gallery
                        .identify(f.face())
                        .filter(m -> m.person().equals(f.person()))
                        .isPresent())
            .count();
    System.out.printf(
        "att-members, trained %s: %d of 200 strangers, %d of 100 members%n",
        trained, strangers, right);
    assertThat(strangers).isLessThanOrEqualTo(6);
    assertThat(right).isGreaterThanOrEqualTo(80);
  }

  /** Such a member differs from the rest by the camera, and so do strangers at that camera. */
  @ParameterizedTest
  @CsvSource({"20,1", "10,5"})
  void membersFromARareCameraLetNoStrangersIn(int common, int rare) throws IOException {
    List<List<LabelledFace>> others = sample(read("lists/yaleb-subset1.csv"), new Random(1));
    List<LabelledFace> members =
        new ArrayList<>(read("lists/att-members.csv").subList(0, 5 * common));
    others.subList(0, rare).forEach(members::addAll);
    Mbc mbc = Mbc.defaults().train(members);
    Gallery all = mbc.newGallery();
    members.forEach(face -> all.enroll(face.person(), face.face()));
    Gallery one = mbc.newGallery();
    others.get(0).forEach(face -> one.enroll(face.person(), face.face()));
    List<Template> strangers =
        extract(mbc, others.subList(rare, others.size())).stream().flatMap(List::stream).toList();
    for (Gallery gallery : List.of(all, one)) {
      long named = strangers.stream().filter(probe -> gallery.identify(probe).isPresent()).count();
      System.out.printf("rare camera: %d of %d strangers%n", named, strangers.size());
      assertThat(100.0 * named / strangers.size()).isLessThanOrEqualTo(3);
    }
  }

  @ParameterizedTest
  @CsvSource({"att,2,2", "att,40,5", "lists/lfw-train.csv,60,2", "lists/lfw-train.csv,70,2"})
  void compareHoldsAtACameraThatTheModelNeverSaw(String set, int people, int images)
      throws IOException {
    Map<String, List<LabelledFace>> training =
        read(set).stream().collect(groupingBy(LabelledFace::person, TreeMap::new, toList()));
    Mbc mbc =
        Mbc.defaults()
            .train(
                training.values().stream()
                    .limit(people)
                    .flatMap(own -> own.stream().limit(images))
                    .toList());
    List<Template> faces =
        read("lists/yaleb-frontal.csv").stream().map(f -> mbc.extract(f.face())).toList();
    int accepted = 0;
    for (int i = 0; i < faces.size(); i++) {
      for (int j = 0; j < i; j++) {
        accepted += mbc.compare(faces.get(i), faces.get(j)).match() ? 1 : 0;
      }
    }
    System.out.printf("unseen camera, %s, %d people: %d of 703 pairs%n", set, people, accepted);
    assertThat(accepted / 703.0).isLessThanOrEqualTo(0.03);
  }

  @ParameterizedTest
  @EnumSource(names = {"MBC_A", "MBC_P_BFLD", "MONOGENIC_PCA"})
  void theGalleryAloneSetsASoundThreshold(Method method) throws IOException {
    List<List<LabelledFace>> people = sample(read("att"), new Random(1));
    Mbc mbc = Mbc.builder().method(method).build();
    if (mbc.needsTraining()) {
      mbc = mbc.train(people.stream().limit(20).flatMap(own -> own.stream().limit(5)).toList());
    }
    List<List<Template>> templates = extract(mbc, people);
    Gallery gallery = mbc.newGallery();
    for (int i = 0; i < 100; i++) {
      gallery.enroll("p" + i / 5, templates.get(i / 5).get(i % 5));
    }
    assertThat(templates.stream().skip(20).flatMap(List::stream))
        .filteredOn(stranger -> gallery.identify(stranger).isPresent())
        .hasSizeLessThanOrEqualTo(6);
    assertThat(templates.stream().limit(20).flatMap(own -> own.stream().skip(5)))
        .filteredOn(member -> gallery.identify(member).isPresent())
        .hasSizeGreaterThan(50);
  }

  @ParameterizedTest
  @ValueSource(strings = {"att", "yale-cropped", "yaleb", "lists/lfw-train.csv"})
  void theRateHoldsOnEverySet(String set) throws IOException {
    Random random = new Random(1);
    List<List<LabelledFace>> people = sample(read(set), random);
    List<List<Template>> templates = extract(Mbc.defaults(), people);
    for (int wanted : SIZES) {
      int size = Math.min(wanted, people.size() * 2 / 3);
      Tally untrained = new Tally();
      for (int draw = 0; draw < 5; draw++) {
        Collections.shuffle(templates, random);
        untrained.add(Mbc.defaults(), templates, size);
      }
      untrained.check(set, "untrained", size);
      if (size > 1) {
        Collections.shuffle(people, random);
        Mbc mbc =
            Mbc.defaults()
                .train(
                    people.stream()
                        .limit(size)
                        .flatMap(own -> own.stream().limit(enrolled(own)))
                        .toList());
        Tally trained = new Tally();
        trained.add(mbc, extract(mbc, people), size);
        trained.check(set, "trained on the members", size);
      }
    }
  }

  private static final class Tally {
    private final int[] accepted = new int[RATES.length];
    private int strangers;
    private int named;
    private int members;

    /** The first people are enrolled by their first images, and every other image is a probe. */
    void add(Mbc mbc, List<List<Template>> people, int size) {
      Gallery gallery = mbc.newGallery();
      for (int i = 0; i < size; i++) {
        String name = "p" + i;
        people.get(i).stream()
            .limit(enrolled(people.get(i)))
            .forEach(template -> gallery.enroll(name, template));
      }
      for (int i = 0; i < people.size(); i++) {
        for (Template probe :
            people.get(i).stream().skip(i < size ? enrolled(people.get(i)) : 0).toList()) {
          if (i < size) {
            members++;
            named += gallery.identify(probe).map(Match::person).orElse("").equals("p" + i) ? 1 : 0;
          } else {
            strangers++;
            for (int r = 0;
                r < RATES.length && gallery.identify(probe, RATES[r]).isPresent();
                r++) {
              accepted[r]++;
            }
          }
        }
      }
    }

    void check(String set, String how, int size) {
      System.out.printf(
          Locale.ROOT,
          "| %s | %s | %d | %d | %.1f | %.2f | %.2f | %.0f |%n",
          set,
          how,
          size,
          strangers,
          percent(0),
          percent(1),
          percent(2),
          100.0 * named / members);
      assertThat(percent(0)).isLessThanOrEqualTo(15);
      assertThat(percent(1)).isLessThanOrEqualTo(3);
      assertThat(percent(2)).isLessThanOrEqualTo(1);
    }

    private double percent(int rate) {
      return 100.0 * accepted[rate] / strangers;
    }
  }

  /** Five images, or all but one. */
  private static int enrolled(List<?> images) {
    return Math.min(5, images.size() - 1);
  }

  /** People with several images, each with a seeded choice of their images. */
  private static List<List<LabelledFace>> sample(List<LabelledFace> faces, Random random) {
    List<List<LabelledFace>> people = new ArrayList<>();
    for (List<LabelledFace> own :
        faces.stream().collect(groupingBy(LabelledFace::person, TreeMap::new, toList())).values()) {
      if (own.size() > 3 && people.size() < MOST_PEOPLE) {
        Collections.shuffle(own, random);
        people.add(own.stream().limit(MOST_IMAGES).toList());
      }
    }
    return people;
  }

  private static List<List<Template>> extract(Mbc mbc, List<List<LabelledFace>> people) {
    return new ArrayList<>(
        Workers.allCores()
            .map(
                "",
                people.size(),
                i -> people.get(i).stream().map(f -> mbc.extract(f.face())).toList()));
  }

  private static List<LabelledFace> read(String set) throws IOException {
    FaceLocator locator =
        set.contains("lfw") ? FaceLocator.box(new Box(77, 77, 96, 104)) : FaceLocator.cropped();
    return List.copyOf(DataSet.read(RealFaces.path(set), locator));
  }
}
