package io.github.monogenic.mbc.benchmarks.speed;

import io.github.monogenic.mbc.Gallery;
import io.github.monogenic.mbc.Mbc;
import io.github.monogenic.mbc.benchmarks.opencv.Mats;
import io.github.monogenic.mbc.image.Face;
import io.github.monogenic.mbc.work.Workers;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import org.bytedeco.opencv.opencv_face.LBPHFaceRecognizer;

/** Searches of a gallery, and their yardsticks. */
final class Searching {
  static final String TRAINED = "trained";
  static final String UNTRAINED = "untrained";
  static final String COMPACT = "compact";
  static final String LBPH = "lbph";

  private static final int BATCH_GALLERY = 1000;
  private static final int DISTINCT_PROBES = 64;

  private Searching() {}

  /** From a crop to a name, among so many faces. */
  static Callable<?> identify(String method, int size) throws IOException {
    if (method.equals(LBPH)) {
      LBPHFaceRecognizer lbph = lbph(size);
      return Rotation.over(Workload.probes().stream().map(Mats::of).toList(), lbph::predict_label);
    }
    return Rotation.over(Workload.probes(), Workload.gallery(mbc(method), size)::identify);
  }

  static LBPHFaceRecognizer lbph(int size) throws IOException {
    return Mats.train(LBPHFaceRecognizer.create(), Workload.training().subList(0, size));
  }

  private static Mbc mbc(String method) throws IOException {
    return method.equals(COMPACT) ? Workload.compact() : Workload.mbc(method.equals(TRAINED));
  }

  /** Identifies every probe with MBC-F. */
  static Callable<?> batch(int threads) throws IOException {
    Gallery gallery = Workload.gallery(Workload.mbc(true), Workload.size(BATCH_GALLERY));
    List<Face> probes = Workload.probes();
    return () ->
        Workers.of(threads).map("Identifying", probes.size(), i -> gallery.identify(probes.get(i)));
  }

  /** From a template to the closest person. */
  static Callable<?> search(String method, int size, int threads) throws IOException {
    Mbc mbc = mbc(method).using(Workers.of(threads));
    Gallery gallery = Workload.gallery(mbc, size);
    return Rotation.over(
        Workload.probes().stream().limit(DISTINCT_PROBES).map(mbc::extract).toList(),
        probe -> gallery.search(probe, 1));
  }

  /** Adds up as many bytes as so many compact templates have, eight at a time. */
  static Callable<?> plainRead(int templates) throws IOException {
    long[] words = new long[Math.toIntExact((long) templates * templateBytes() / Long.BYTES)];
    Arrays.setAll(words, i -> i);
    return () -> {
      long sum = 0;
      for (long word : words) {
        sum += word;
      }
      return sum;
    };
  }

  /** A compact template has a byte for each dimension. */
  static int templateBytes() throws IOException {
    return Workload.compact().extract(Workload.probes().get(0)).toVector().length;
  }
}
