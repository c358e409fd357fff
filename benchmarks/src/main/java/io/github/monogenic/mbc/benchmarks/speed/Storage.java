package io.github.monogenic.mbc.benchmarks.speed;

import io.github.monogenic.mbc.Gallery;
import io.github.monogenic.mbc.Mbc;
import io.github.monogenic.mbc.Template;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;

/** Changing, saving and loading a gallery of trained templates without the second stage. */
enum Storage {
  /** Fills an empty gallery. */
  ENROL,
  /** Removes a person and enrols them again, which keeps the size. */
  REPLACE,
  /** Writes a new file, as far as the disk. */
  SAVE,
  /** Reads what {@link #SAVE} left. */
  LOAD;

  /** A prime, to visit people in an order that caches cannot follow. */
  private static final long LEAP = 7919;

  static Path file() throws IOException {
    return Workload.file("saved");
  }

  Callable<?> prepare(int size) throws IOException {
    Path file = file();
    if (this == LOAD) {
      return () -> Gallery.load(file);
    }
    Mbc mbc = Workload.compact();
    List<Template> templates = Workload.probes().stream().map(mbc::extract).toList();
    if (this == ENROL) {
      return () -> Workload.gallery(mbc, templates, size);
    }
    Gallery gallery = Workload.gallery(mbc, templates, size);
    if (this == SAVE) {
      return () -> {
        Files.deleteIfExists(file);
        gallery.save(file);
        return file;
      };
    }
    return Rotation.over(
        IntStream.range(0, size).mapToObj(i -> Workload.name((int) (i * LEAP % size))).toList(),
        name -> {
          boolean removed = gallery.remove(name);
          gallery.enroll(name, templates.get(0), Workload.INSIST);
          return removed;
        });
  }
}
