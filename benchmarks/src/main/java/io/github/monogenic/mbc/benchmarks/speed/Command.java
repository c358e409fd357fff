package io.github.monogenic.mbc.benchmarks.speed;

import io.github.monogenic.mbc.image.Framing;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicInteger;
import javax.imageio.ImageIO;

/** The command line, as whole processes started by its launcher. */
enum Command {
  COMPARE_CROPS("`compare --cropped`, two crops"),
  COMPARE_PHOTOS("`compare`, two photos"),
  IDENTIFY("`identify --cropped`, one crop, 1,000 trained faces"),
  ENROLL("`enroll --cropped`, one crop, the same gallery"),
  DEMO("`demo`");

  private static final String NEW_PERSON = "new";

  final String label;

  Command(String label) {
    this.label = label;
  }

  Callable<?> prepare() throws IOException {
    List<String> arguments =
        switch (this) {
          case COMPARE_CROPS -> List.of("compare", "--cropped", crop(0), crop(1));
          case COMPARE_PHOTOS -> List.of("compare", photo(0), photo(1));
          case IDENTIFY -> List.of("identify", "--cropped", gallery(), crop(0));
          case ENROLL -> enrolling(gallery());
          case DEMO -> List.of("demo");
        };
    AtomicInteger calls = new AtomicInteger();
    return () -> {
      List<String> words = new ArrayList<>(arguments);
      // The same picture under the same name would change nothing.
      words.replaceAll(word -> word.equals(NEW_PERSON) ? word + calls.getAndIncrement() : word);
      return finish(start(words));
    };
  }

  /** The arguments that add one crop to a gallery. */
  static List<String> enrolling(String gallery) throws IOException {
    return List.of(
        "enroll",
        "--cropped",
        "--even-if-unfit",
        "--even-if-duplicate",
        gallery,
        "--person",
        NEW_PERSON,
        crop(0));
  }

  static Process start(List<String> arguments) throws IOException {
    List<String> words = new ArrayList<>(List.of(Workload.home().resolve("../mbc").toString()));
    words.addAll(arguments);
    return new ProcessBuilder(words)
        .redirectErrorStream(true)
        .redirectOutput(log().toFile())
        .start();
  }

  /** Waits for a command, which must succeed. */
  static Process finish(Process command) throws IOException {
    if (command.onExit().join().exitValue() != 0) {
      throw new IOException("a command failed: " + Files.readString(log()));
    }
    return command;
  }

  private static Path log() throws IOException {
    return Workload.file("command.log");
  }

  private static String crop(int number) throws IOException {
    Path file = Workload.file("crop-" + number + ".png");
    ImageIO.write(
        Workload.probes().get(number).render(Framing.STANDARD).toBufferedImage(),
        "png",
        file.toFile());
    return file.toString();
  }

  private static String photo(int number) throws IOException {
    return Files.write(
            Workload.file("photo-" + number + ".jpg"), Workload.photos(2).get(number).jpeg)
        .toString();
  }

  private static String gallery() throws IOException {
    Path file = Workload.file("gallery");
    Workload.gallery(Workload.mbc(true), Workload.size(1000)).save(file);
    return file.toString();
  }
}
