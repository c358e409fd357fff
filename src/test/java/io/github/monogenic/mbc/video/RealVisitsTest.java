package io.github.monogenic.mbc.video;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.monogenic.mbc.Enrollment;
import io.github.monogenic.mbc.Gallery;
import io.github.monogenic.mbc.Match;
import io.github.monogenic.mbc.Mbc;
import io.github.monogenic.mbc.RealFaces;
import io.github.monogenic.mbc.detect.Cascade;
import io.github.monogenic.mbc.detect.FaceDetector;
import io.github.monogenic.mbc.eval.DataSet;
import io.github.monogenic.mbc.eval.FaceFile;
import io.github.monogenic.mbc.eval.FaceLocator;
import io.github.monogenic.mbc.image.Face;
import io.github.monogenic.mbc.image.GrayImage;
import io.github.monogenic.mbc.quality.Quality;
import io.github.monogenic.mbc.work.Workers;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Visits composed from still photos by {@link Camera}. People are enrolled by their first photo,
 * the even ones in one gallery and the odd ones in another. So each visit is a member's at one
 * door, and a stranger's at the other.
 */
class RealVisitsTest {
  private static final FaceDetector DETECTOR =
      FaceDetector.standard(Cascade.frontalFaces().smallest(80));
  private static final Tracking TRACKING = Tracking.standard().withSmallestFace(80);
  private static final int FRAMES_A_PHOTO = 10;

  /** What happened at one kind of door. */
  private static final class Door {
    int visits;
    int named;
    int reportedTwice;
    int frames;
    int framesNamed;
    long slowest;

    void visit(Gallery gallery, List<GrayImage> film, Predicate<String> counts) {
      Tracker tracker = new Tracker(gallery, TRACKING);
      List<VisitReport> reports = new ArrayList<>();
      film.forEach(frame -> reports.addAll(tracker.next(frame)));
      reports.addAll(tracker.finish());
      visits++;
      named +=
          reports.stream().anyMatch(report -> report.person().filter(counts).isPresent()) ? 1 : 0;
      reportedTwice += reports.size() > 1 ? 1 : 0;
      int firstGood = film.size();
      for (int i = 0; i < film.size(); i += FRAMES_A_PHOTO) {
        List<Face> faces = DETECTOR.find(film.get(i));
        frames++;
        framesNamed +=
            faces.stream()
                    .flatMap(face -> gallery.identify(face).stream())
                    .map(Match::person)
                    .anyMatch(counts)
                ? 1
                : 0;
        if (i < firstGood && faces.stream().anyMatch(face -> Quality.of(face).fit())) {
          firstGood = i;
        }
      }
      if (firstGood < film.size()) {
        slowest = Math.max(slowest, reports.get(0).frame() - firstGood);
      }
    }

    @Override
    public String toString() {
      return "%d of %d visits named, and %d of %d single frames; %d reported twice; decided within %d frames of a good view"
          .formatted(named, visits, framesNamed, frames, reportedTwice, slowest);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"imm", "caltech"})
  void visitsNameMoreMembersThanSingleFramesAndKeepStrangersOut(String set) throws IOException {
    List<List<Path>> people = people(RealFaces.path(set));
    Mbc mbc = Mbc.defaults().using(Workers.of(1));
    List<Gallery> galleries = List.of(mbc.newGallery(), mbc.newGallery());
    for (int i = 0; i < people.size(); i++) {
      Face first = DETECTOR.central(GrayImage.read(people.get(i).get(0)));
      galleries.get(i % 2).enroll("p" + i, first, Enrollment.standard().evenIfUnfit());
    }
    Door members = new Door();
    Door strangers = new Door();
    // The manual's figures are of -Dvisits=3.
    int each = Integer.getInteger("visits", 1);
    for (int i = 0; i < people.size(); i++) {
      for (int visit = 0; visit < each; visit++) {
        List<GrayImage> film = film(people.get(i), i + visit);
        members.visit(galleries.get(i % 2), film, ("p" + i)::equals);
        strangers.visit(galleries.get(1 - i % 2), film, name -> true);
      }
    }
    System.out.printf(
        "%s, composed visits%n  members: %s%n  strangers: %s%n", set, members, strangers);
    assertThat((double) members.named / members.visits)
        .isGreaterThanOrEqualTo((double) members.framesNamed / members.frames);
    assertThat(strangers.named).isLessThanOrEqualTo((int) Math.ceil(0.02 * strangers.visits));
    assertThat(Math.max(members.slowest, strangers.slowest)).isLessThan(10);
  }

  /** Two of a person's later photos, one after the other. */
  private static List<GrayImage> film(List<Path> photos, int seed) throws IOException {
    List<GrayImage> frames = new ArrayList<>();
    List<Path> later = photos.subList(1, photos.size());
    GrayImage first = GrayImage.read(later.get(seed % later.size()));
    Camera camera = new Camera(first.width(), first.height(), seed);
    for (GrayImage photo : List.of(first, GrayImage.read(later.get((seed + 1) % later.size())))) {
      Camera.Subject subject = camera.centred(photo);
      Stream.generate(() -> camera.frame(subject)).limit(FRAMES_A_PHOTO).forEach(frames::add);
    }
    return frames;
  }

  private static List<List<Path>> people(Path folder) throws IOException {
    Map<String, List<Path>> people = new TreeMap<>();
    for (FaceFile file : DataSet.read(folder, FaceLocator.cropped())) {
      people.computeIfAbsent(file.person(), name -> new ArrayList<>()).add(file.path());
    }
    return List.copyOf(people.values());
  }
}
