package io.github.monogenic.mbc.video;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.monogenic.mbc.Gallery;
import io.github.monogenic.mbc.Mbc;
import io.github.monogenic.mbc.detect.FaceDetector;
import io.github.monogenic.mbc.eval.SyntheticFaces;
import io.github.monogenic.mbc.image.Box;
import io.github.monogenic.mbc.image.Face;
import io.github.monogenic.mbc.image.FrameLayout;
import io.github.monogenic.mbc.image.Framing;
import io.github.monogenic.mbc.image.GrayImage;
import io.github.monogenic.mbc.work.Workers;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class TrackerTest {
  private static final SyntheticFaces PEOPLE = new SyntheticFaces(1);
  private static final Gallery GALLERY = Mbc.defaults().using(Workers.of(1)).newGallery();
  private static final int STRANGER = 7;

  private final Camera camera = new Camera(320, 240, 1);
  private final Tracker tracker = new Tracker(GALLERY);
  private final List<VisitReport> reports = new ArrayList<>();

  @BeforeAll
  static void enrol() {
    for (int person = 0; person < 4; person++) {
      GALLERY.enroll("p" + person, FaceDetector.standard().only(PEOPLE.photo(person, 0)));
    }
  }

  @Test
  void aMemberIsNamedOnceAndKeepsTheNameOnEveryFrame() {
    film(3);
    film(10, 0);
    assertThat(names()).containsExactly("p0");
    for (int i = 0; i < 70; i++) {
      film(1, 0);
      assertThat(tracker.inView())
          .extracting(TrackedFace::person)
          .containsExactly(Optional.of("p0"));
    }
    assertThat(tracker.finish()).isEmpty();
    assertThat(reports)
        .singleElement()
        .satisfies(report -> assertThat(report.decision().chance()).isLessThan(0.01));
  }

  @Test
  void aStrangerIsReportedOnceAndSoon() {
    film(1);
    film(10, STRANGER);
    assertThat(names()).containsExactly("no-match");
    film(70, STRANGER);
    film(30);
    assertThat(names()).containsExactly("no-match");
  }

  @Test
  void somebodyWhoStepsIntoAnothersPlaceInheritsNothing() {
    film(10, 0);
    for (int i = 0; i < 30; i++) {
      film(1, STRANGER);
      assertThat(tracker.inView()).allMatch(face -> face.person().isEmpty());
    }
    film(10, 1);
    film(10, 2);
    assertThat(names()).containsExactly("p0", "no-match", "p1", "p2");
    assertThat(reports).extracting(VisitReport::track).containsExactly(1L, 2L, 3L, 4L);
  }

  @Test
  void aNameDoesNotSurviveOneFaceFadingIntoAnother() {
    film(10, 0);
    float[] from = standing(0).toArray();
    float[] to = standing(STRANGER).toArray();
    for (int step = 1; step <= 40; step++) {
      float[] mixed = new float[from.length];
      for (int i = 0; i < mixed.length; i++) {
        mixed[i] = from[i] + (to[i] - from[i]) * step / 40;
      }
      tracker.next(camera.frame(camera.centred(GrayImage.of(320, 240, mixed))));
    }
    film(30, STRANGER);
    assertThat(tracker.inView()).singleElement().matches(face -> face.person().isEmpty());
  }

  @Test
  void aShortAbsenceIsTheSameVisitAndALongOneIsAnother() {
    film(10, 0);
    film(12);
    film(10, 0);
    assertThat(tracker.inView()).extracting(TrackedFace::track).containsExactly(1L);
    film(30);
    film(10, 0);
    assertThat(names()).containsExactly("p0", "p0");
  }

  @Test
  void severalFacesAreFollowedAtOnce() {
    Camera wide = new Camera(720, 240, 2);
    int[] people = {1, STRANGER, 3};
    Camera.Subject[] row = new Camera.Subject[people.length];
    Arrays.setAll(
        row,
        i ->
            new Camera.Subject(
                standing(people[i]).crop(new Box(50, 0, 220, 240)), 120 + 240 * i, 120, 1));
    for (int i = 0; i < 20; i++) {
      reports.addAll(tracker.next(wide.smeared(1, row)));
    }
    reports.sort(Comparator.comparingInt(report -> report.box().x()));
    assertThat(names()).containsExactly("p1", "no-match", "p3");
    assertThat(tracker.inView()).hasSize(3);
  }

  @Test
  void aVisitThatEndsUndecidedIsReportedThen() {
    film(1, STRANGER);
    assertThat(reports).isEmpty();
    assertThat(tracker.finish()).singleElement().matches(report -> report.person().isEmpty());
    assertThat(tracker.inView()).isEmpty();
  }

  @Test
  void poorFramesLeaveLooksForAGoodOne() {
    Camera.Subject member = camera.centred(standing(2));
    for (int i = 0; i < 45; i++) {
      reports.addAll(tracker.next(camera.smeared(14, member)));
    }
    film(10, 2);
    assertThat(names()).containsOnlyOnce("p2").endsWith("p2");
  }

  @Test
  void aMemberWhoWaitsForTheLightIsNamedOnceItComes() {
    float[] lit = standing(2).toArray();
    for (int step = 0; step < 240; step++) {
      float[] dim = lit.clone();
      for (int i = 0; i < dim.length; i++) {
        dim[i] *= 0.03f + 0.1f * step / 240;
      }
      reports.addAll(tracker.next(camera.frame(camera.centred(GrayImage.of(320, 240, dim)))));
    }
    film(10, 2);
    assertThat(names()).endsWith("p2").hasSizeLessThan(3);
  }

  @Test
  void aChangeOfTheGalleryReachesAVisitThatIsUnderWay() {
    Gallery gallery = GALLERY.mbc().newGallery();
    gallery.enroll("p0", GALLERY.templates("p0").get(0));
    Tracker door = new Tracker(gallery);
    Runnable frame = () -> door.next(camera.frame(camera.centred(standing(1))));
    IntStream.range(0, 600).forEach(i -> frame.run());
    gallery.enroll("p1", GALLERY.templates("p1").get(0));
    IntStream.range(0, 80).forEach(i -> frame.run());
    assertThat(door.inView()).extracting(TrackedFace::person).containsExactly(Optional.of("p1"));
    gallery.remove("p1");
    frame.run();
    assertThat(door.inView()).extracting(TrackedFace::person).containsExactly(Optional.empty());
  }

  @Test
  void aCameraMayReuseItsBufferAndChangeItsSize() {
    byte[] buffer = new byte[320 * 240];
    GrayImage view = FrameLayout.nv21(240, 320).turned(90).view(buffer);
    float[] sideways = standing(3).turned(-90).toArray();
    for (int frame = 0; frame < 10; frame++) {
      for (int i = 0; i < buffer.length; i++) {
        buffer[i] = (byte) sideways[i];
      }
      reports.addAll(tracker.next(view));
      Arrays.fill(buffer, (byte) 0);
    }
    reports.addAll(tracker.next(standing(3).resize(480, 360)));
    assertThat(tracker.inView()).extracting(TrackedFace::person).containsExactly(Optional.of("p3"));
    assertThat(names()).containsExactly("p3");
  }

  @Test
  void smallFacesCanBeLeftOut() {
    Tracker near = new Tracker(GALLERY, Tracking.standard().withSmallestFace(220));
    assertThat(near.next(standing(0))).isEmpty();
    assertThat(near.inView()).isEmpty();
  }

  @Test
  void optionsThatCannotWorkAreRefusedAtOnce() {
    assertThatThrownBy(() -> Tracking.standard().withSmallestFace(39)).hasMessageContaining("40");
    assertThatThrownBy(() -> Tracking.standard().withFalseAcceptRate(0))
        .hasMessageContaining("rate");
    assertThatThrownBy(() -> new Tracker(GALLERY, Tracking.standard().withFalseAcceptRate(1e-9)))
        .hasMessageContaining("calibrate");
  }

  @Test
  void warmingUpChangesNothingAndATrackedFrameThenAllocatesLittle() {
    Tracker.warmUp(GALLERY);
    assertThat(GALLERY.size()).isEqualTo(4);
    Camera.Subject member = camera.centred(standing(0));
    List<GrayImage> frames = Stream.generate(() -> camera.frame(member)).limit(100).toList();
    frames.subList(0, 10).forEach(tracker::next);
    var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
    long before = threads.getCurrentThreadAllocatedBytes();
    frames.subList(10, 100).forEach(tracker::next);
    assertThat((threads.getCurrentThreadAllocatedBytes() - before) / 90).isLessThan(200_000);
  }

  private void film(int frames, int... people) {
    Camera.Subject[] subjects =
        IntStream.of(people)
            .mapToObj(person -> camera.centred(standing(person)))
            .toArray(Camera.Subject[]::new);
    for (int i = 0; i < frames; i++) {
      reports.addAll(tracker.next(camera.frame(subjects)));
    }
  }

  private List<String> names() {
    return reports.stream()
        .map(report -> report.person().orElse(report.decision().answer().label()))
        .toList();
  }

  private static final Map<Integer, GrayImage> STANDING = new HashMap<>();

  /** A person's photo, with the eyes where everybody else's are. */
  private static GrayImage standing(int person) {
    return STANDING.computeIfAbsent(
        person,
        key ->
            Face.ofEyes(PEOPLE.photo(person, 0), PEOPLE.eyes(person, 0))
                .render(new Framing(320, 240, 0.15, 0.42, 1)));
  }
}
