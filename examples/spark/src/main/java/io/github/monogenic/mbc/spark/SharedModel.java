package io.github.monogenic.mbc.spark;

import io.github.monogenic.mbc.Mbc;
import io.github.monogenic.mbc.work.Workers;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A recogniser on its way to the executors. Once broadcast, it is loaded once in each. */
final class SharedModel implements Serializable {
  private static final long serialVersionUID = 1;

  private final byte @Nullable [] file;
  private transient @Nullable Mbc loaded;

  private SharedModel(byte @Nullable [] file, Mbc loaded) {
    this.file = file;
    this.loaded = loaded;
  }

  /** The model in a file on the driver, or without one the untrained default. */
  static SharedModel of(@Nullable Path file) throws IOException {
    if (file == null) {
      return new SharedModel(null, Mbc.defaults());
    }
    Mbc checked = Mbc.load(file);
    return new SharedModel(Files.readAllBytes(file), checked);
  }

  /** The recogniser, on one thread: Spark gives each core a task of its own. */
  synchronized Mbc mbc() throws IOException {
    if (loaded == null) {
      loaded = file == null ? Mbc.defaults() : load(file);
    }
    return loaded.using(Workers.of(1));
  }

  private static Mbc load(byte[] bytes) throws IOException {
    Path copy = Files.createTempFile("mbc", ".model");
    try {
      return Mbc.load(Files.write(copy, bytes));
    } finally {
      Files.delete(copy);
    }
  }
}
