package io.github.monogenic.mbc.spark;

import io.github.monogenic.mbc.Mbc;
import io.github.monogenic.mbc.work.Workers;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.sql.SparkSession;
import org.jspecify.annotations.Nullable;

/**
 * A recogniser for tasks to use. Its file is sent once to each executor, and each task loads it.
 */
final class SharedModel implements Serializable {
  private static final long serialVersionUID = 2;

  private final @Nullable Broadcast<byte[]> file;
  private transient @Nullable Mbc loaded;

  private SharedModel(@Nullable Broadcast<byte[]> file, Mbc loaded) {
    this.file = file;
    this.loaded = loaded;
  }

  /** The model in a file on the driver, or without one the untrained default. */
  static SharedModel of(SparkSession spark, @Nullable Path file) throws IOException {
    if (file == null) {
      return new SharedModel(null, Mbc.defaults());
    }
    Mbc checked = Mbc.load(file);
    JavaSparkContext context = JavaSparkContext.fromSparkContext(spark.sparkContext());
    return new SharedModel(context.broadcast(Files.readAllBytes(file)), checked);
  }

  /** The recogniser, on one thread: Spark gives each core a task of its own. */
  synchronized Mbc mbc() throws IOException {
    if (loaded == null) {
      loaded = file == null ? Mbc.defaults() : load(file.value());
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
