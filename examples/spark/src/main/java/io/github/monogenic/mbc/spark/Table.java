package io.github.monogenic.mbc.spark;

import static org.apache.spark.sql.functions.col;

import java.io.IOException;
import java.util.UUID;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

/**
 * A Parquet table to be written, whole or not at all. It never replaces another, and it is its
 * owner's alone, as templates are biometric data.
 */
final class Table {
  private final String name;
  private final FileSystem files;
  private final Path path;

  /** Refuses a name that is taken, before any work is done. */
  Table(SparkSession spark, String name) throws IOException {
    this.name = name;
    this.files = new Path(name).getFileSystem(spark.sparkContext().hadoopConfiguration());
    this.path = files.makeQualified(new Path(name));
    requireAbsent();
  }

  /** Writes in a hidden folder beside the table, renames the result, and says what it holds. */
  String write(Dataset<Row> rows) throws IOException {
    Path hidden = new Path(path.getParent(), ".mbc-" + UUID.randomUUID());
    Path draft = new Path(hidden, "draft");
    if (!files.mkdirs(hidden, new FsPermission("700"))) {
      throw new IOException("cannot write " + name + ": cannot create " + hidden);
    }
    try {
      // For a driver that is told to stop, which runs no finally block.
      files.deleteOnExit(hidden);
      String summary = write(rows, draft.toString());
      requireAbsent();
      if (!files.rename(draft, path)) {
        throw new IOException("cannot write " + name + ": cannot rename " + draft + " to it");
      }
      return summary;
    } finally {
      files.delete(hidden, true);
    }
  }

  private String write(Dataset<Row> rows, String draft) {
    rows.write()
        .option("fs.permissions.umask-mode", "077")
        // A file system from Hadoop's cache would keep the mask that it started with.
        .option("fs.file.impl.disable.cache", true)
        .option("fs.hdfs.impl.disable.cache", true)
        .parquet(draft);
    Dataset<Row> written = rows.sparkSession().read().parquet(draft);
    return "%s: %d rows, of which %d are errors"
        .formatted(name, written.count(), written.where(col("error").isNotNull()).count());
  }

  private void requireAbsent() throws IOException {
    if (files.exists(path)) {
      throw new IOException(name + " already exists, and is not replaced");
    }
  }
}
