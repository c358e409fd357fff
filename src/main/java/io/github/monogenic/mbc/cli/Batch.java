package io.github.monogenic.mbc.cli;

import io.github.monogenic.mbc.Mbc;
import io.github.monogenic.mbc.detect.NoFaceException;
import io.github.monogenic.mbc.eval.FaceFile;
import io.github.monogenic.mbc.work.Workers;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;

/** Works through images in parallel. A bad one gets its own error, and the others go on. */
final class Batch {
  private final Console console;
  private final Workers workers;
  private final boolean json;

  Batch(Console console, Workers workers, boolean json) {
    this.console = console;
    this.workers = workers;
    this.json = json;
  }

  /** Hands each result to a sink, in the files' order and one at a time, while output is read. */
  <R, T> void run(
      String task,
      List<FaceFile> files,
      Function<FaceFile, R> read,
      Function<R, T> work,
      BiConsumer<FaceFile, T> sink) {
    workers.<Runnable>inOrder(
        task,
        files.size(),
        i -> {
          FaceFile file = files.get(i);
          R input;
          try {
            input = read.apply(file);
          } catch (UncheckedIOException | IllegalArgumentException e) {
            return () -> report(file.path(), Messages.of(e));
          }
          try {
            T result = work.apply(input);
            return () -> sink.accept(file, result);
          } catch (NoFaceException tooSmall) {
            // Whatever else fails here is no fault of the image, and ends the batch.
            return () -> report(file.path(), file + ": " + tooSmall.getMessage());
          }
        },
        (outcome, i) -> {
          outcome.run();
          console.requireOpen();
        });
  }

  /** The faces that can be read and are large enough for a recogniser, kept at hand. */
  List<FaceFile> usable(List<FaceFile> files, Mbc mbc) {
    List<FaceFile> usable = new ArrayList<>();
    run(
        "Reading",
        files,
        FaceFile::load,
        face -> {
          mbc.checkSize(face.face());
          return face;
        },
        (file, face) -> usable.add(face));
    if (usable.isEmpty()) {
      throw new IllegalArgumentException("none of the images can be used");
    }
    return usable;
  }

  /** Reports an input that failed. */
  void report(Path file, String error) {
    report(file, error, new Json());
  }

  /** The same, with more fields for scripts. */
  void report(Path file, String error, Json details) {
    console.fail(error);
    if (json) {
      console.print(new Json().with("image", file).with("error", error).and(details));
    }
  }
}
