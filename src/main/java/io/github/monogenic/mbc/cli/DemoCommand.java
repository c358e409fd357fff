package io.github.monogenic.mbc.cli;

import io.github.monogenic.mbc.EnrollmentException;
import io.github.monogenic.mbc.Gallery;
import io.github.monogenic.mbc.Identification;
import io.github.monogenic.mbc.Match;
import io.github.monogenic.mbc.Mbc;
import io.github.monogenic.mbc.detect.FaceDetector;
import io.github.monogenic.mbc.eval.Protocol;
import io.github.monogenic.mbc.eval.Result;
import io.github.monogenic.mbc.eval.SyntheticFaces;
import io.github.monogenic.mbc.image.Face;
import io.github.monogenic.mbc.image.Framing;
import io.github.monogenic.mbc.image.GrayImage;
import io.github.monogenic.mbc.image.LabelledFace;
import io.github.monogenic.mbc.quality.Quality;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Works a door for people that it draws itself, with the defaults and no training. */
@Command(description = "See it work, on synthetic faces.")
final class DemoCommand extends BaseCommand {
  private static final int MEMBERS = 20;
  private static final int STRANGERS = 20;
  private static final int ENROLLED = 4;
  private static final int LATER = 3;

  @Option(names = "--seed", order = 1, paramLabel = "N", description = "Draw other people.")
  private long seed = 1;

  @Override
  void run() {
    SyntheticFaces world = new SyntheticFaces(seed);
    console.note(
        "Drawing synthetic people, under varied light, shift and expression. No real face is used.");
    List<LabelledFace> strangers = crops(world, MEMBERS, STRANGERS, 0, LATER);

    console.note(
        "Enrolling %d pictures each of %d people, untrained.".formatted(ENROLLED, MEMBERS));
    Mbc mbc = Mbc.defaults().using(workers.silent());
    Gallery gallery = mbc.newGallery();
    List<LabelledFace> known = enroll(crops(world, 0, MEMBERS, 0, ENROLLED), gallery);
    List<LabelledFace> later = crops(world, 0, MEMBERS, ENROLLED, LATER);

    Result result = Protocol.identifying(known, later).using(workers).evaluate(mbc);
    long named =
        later.stream()
            .filter(face -> name(gallery, face.face()).equals(Optional.of(face.person())))
            .count();
    long admitted =
        strangers.stream().filter(face -> name(gallery, face.face()).isPresent()).count();
    long inPhotos =
        IntStream.range(0, MEMBERS)
            .filter(person -> isNamedInAPhoto(gallery, world, person))
            .count();
    double rank1 = result.accuracy().value();
    answer(
        new Json()
            .with("synthetic", true)
            .with("seed", seed)
            .with("rank1", rank1)
            .with("eer", result.equalErrorRate().value())
            .with("members_named", (double) named / later.size())
            .with("named_in_photos", (double) inPhotos / MEMBERS)
            .with("strangers_named", (double) admitted / strangers.size()),
        "",
        "At the door:",
        visit(later.get(0).person(), later.get(0).face(), gallery),
        visit("a stranger", strangers.get(0).face(), gallery),
        visit("out of focus", blurred(strangers.get(0).face()), gallery),
        "",
        "Measured on new pictures of synthetic people:",
        line("the closest person is the right one", Math.round(rank1 * later.size()), later.size()),
        line("members named, at 1% false accepts", named, later.size()),
        line("members found in a photo and named", inPhotos, MEMBERS),
        line("strangers wrongly given a name", admitted, strangers.size()),
        "",
        "Drawn people look more alike than real ones, so these figures say little about real faces.",
        "Try your own, in a folder with a subfolder for each person:",
        "  ./mbc evaluate my-faces --enroll 1 --open-set",
        "  ./mbc enroll people.mbc my-faces",
        "  ./mbc identify people.mbc photo.jpg",
        "Add --cropped if the images are faces already, not whole photos.");
  }

  /** Enrols faces, and returns those that the gallery took. */
  private List<LabelledFace> enroll(List<LabelledFace> offered, Gallery gallery) {
    List<LabelledFace> taken = new ArrayList<>();
    for (LabelledFace face : offered) {
      try {
        gallery.enroll(face.person(), face.face());
        taken.add(face);
      } catch (EnrollmentException refusal) {
        console.note("  refused one of " + face.person() + ": " + refusal.getMessage());
      }
    }
    return taken;
  }

  private static String visit(String visitor, Face face, Gallery gallery) {
    Identification who = gallery.examine(face, 1, Mbc.DEFAULT_FALSE_ACCEPT_RATE);
    Finding finding = new Finding(face.box(), Quality.of(face), who.closest(), Optional.of(who));
    return String.format(Locale.ROOT, "  %-14s%s", visitor + ":", finding.words());
  }

  private static Face blurred(Face face) {
    GrayImage sharp = face.render(Framing.STANDARD);
    return Face.ofCrop(
        sharp.resize(sharp.width() / 5, sharp.height() / 5).resize(sharp.width(), sharp.height()));
  }

  private List<LabelledFace> crops(
      SyntheticFaces world, int firstPerson, int people, int firstShot, int shots) {
    return workers.map(
        "Drawing",
        people * shots,
        i -> {
          int person = firstPerson + i / shots;
          return LabelledFace.of(
              "person " + person, Face.ofCrop(world.crop(person, firstShot + i % shots)));
        });
  }

  private static boolean isNamedInAPhoto(Gallery gallery, SyntheticFaces world, int person) {
    return FaceDetector.standard().find(world.photo(person, ENROLLED + LATER)).stream()
        .anyMatch(face -> name(gallery, face).equals(Optional.of("person " + person)));
  }

  private static Optional<String> name(Gallery gallery, Face face) {
    return gallery.identify(face).map(Match::person);
  }

  private static String line(String what, long count, int of) {
    return String.format(
        Locale.ROOT, "  %-38s%3d of %d  %5.1f%%", what, count, of, 100.0 * count / of);
  }
}
