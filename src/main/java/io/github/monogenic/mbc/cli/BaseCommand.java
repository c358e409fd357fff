package io.github.monogenic.mbc.cli;

import io.github.monogenic.mbc.Gallery;
import io.github.monogenic.mbc.Mbc;
import io.github.monogenic.mbc.cli.report.Inspection;
import io.github.monogenic.mbc.eval.DataSet;
import io.github.monogenic.mbc.eval.FaceFile;
import io.github.monogenic.mbc.eval.FaceLocator;
import io.github.monogenic.mbc.work.Workers;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** What every command has: its two forms of output, its threads and its help. */
@Command(
    sortOptions = false,
    abbreviateSynopsis = true,
    parameterListHeading = "%n",
    optionListHeading = "%n")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
abstract class BaseCommand {
  static final String FACES =
      "A folder with a subfolder for each person, or a CSV list with the columns path and person.";

  static final String IMAGES = "Images, folders of them, or lists (.csv, .tsv or .txt).";
  static final String GALLERY = "The gallery's file.";
  static final String MODEL = "A model from 'mbc train' or 'mbc calibrate'.";

  @Spec private CommandSpec spec;

  @Option(names = "--json", order = 90, description = "Write one JSON object a line.")
  private boolean json;

  @Option(
      names = "--threads",
      order = 91,
      paramLabel = "N",
      description = "Default: one for each core.")
  private @Nullable Integer threads;

  @Option(
      names = {"-h", "--help"},
      order = 92,
      usageHelp = true,
      description = "Show this help.")
  boolean help;

  Console console;
  Workers workers;

  abstract void run() throws IOException;

  final void runOn(Console target) {
    console = target;
    Integer count = threads;
    workers =
        usage(spec, () -> count == null ? Workers.allCores() : Workers.of(count))
            .reportingTo(console.progress());
    try {
      run();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Writes an answer in the form that was asked for. */
  final void answer(Json object, String... lines) {
    answer(object, List.of(lines));
  }

  final void answer(Json object, List<String> lines) {
    if (json) {
      console.print(object);
    } else {
      lines.forEach(console::print);
    }
  }

  /** Work on many images, of which any may fail alone. */
  final Batch batch() {
    return new Batch(console, workers, json);
  }

  /** Reads a folder or list, and says what it left out. */
  final DataSet read(Path faces, FaceLocator locator) throws IOException {
    return noteIgnored(DataSet.read(faces, locator));
  }

  /** Reads images, folders and lists of unknown people. One that fails gets its own error. */
  final List<FaceFile> unlabelled(List<Path> sources, FaceLocator locator) {
    List<FaceFile> images = new ArrayList<>();
    for (Path source : sources) {
      try {
        images.addAll(
            noteIgnored(
                isList(source)
                    ? DataSet.readUnlabelled(source, locator)
                    : DataSet.ofPerson("", source, locator)));
      } catch (IOException e) {
        batch().report(source, Messages.of(e));
      }
    }
    return images;
  }

  /** The PNG file that an option names, in which to draw what some images show. */
  final OutputFile picture(String option, Path out, List<Path> images) throws IOException {
    require(OutputFile.hasExtension(out, "png"), option + " must end in .png: " + out);
    for (Path image : images) {
      require(
          !Files.exists(out) || !Files.exists(image) || !Files.isSameFile(out, image),
          option + " names the image itself");
    }
    return OutputFile.of(out, "a picture that mbc drew", Inspection.MARK);
  }

  /** Whether a name is that of a list, where it might also be an image's. */
  static boolean isList(Path file) {
    return Stream.of("csv", "tsv", "txt").anyMatch(kind -> OutputFile.hasExtension(file, kind));
  }

  final DataSet noteIgnored(DataSet faces) {
    console.noteSome("ignored, as not an image in a person's folder", faces.ignored());
    return faces;
  }

  /** Changes a gallery that must exist already, and returns it as it was saved. */
  final Gallery change(Path file, Consumer<Gallery> change) throws IOException {
    if (!Files.exists(file)) {
      throw new NoSuchFileException(file.toString());
    }
    return Gallery.update(file, Mbc.defaults().using(workers.silent()), change);
  }

  /** Ends with exit status 2 unless the command was used rightly. */
  final void require(boolean right, String otherwise) {
    if (!right) {
      throw wrongUsage(otherwise);
    }
  }

  final ParameterException wrongUsage(String message) {
    return new ParameterException(spec.commandLine(), message);
  }

  /** Makes a value from options, so that a refusal counts as wrong usage. */
  static <T> T usage(CommandSpec command, Supplier<T> value) {
    try {
      return value.get();
    } catch (IllegalArgumentException e) {
      throw new ParameterException(command.commandLine(), e.getMessage(), e);
    }
  }
}
