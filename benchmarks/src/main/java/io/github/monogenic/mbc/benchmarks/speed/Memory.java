package io.github.monogenic.mbc.benchmarks.speed;

import io.github.monogenic.mbc.Gallery;
import io.github.monogenic.mbc.benchmarks.Markdown;
import io.github.monogenic.mbc.image.Face;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** What a large untrained gallery costs to hold, and to add one face to from the command line. */
final class Memory {
  private Memory() {}

  static Markdown table() throws IOException {
    int size = Workload.size(10_000);
    Path file = Workload.file("large");
    Workload.gallery(Workload.mbc(false), size).save(file);
    long heap = heapOf(file);

    // The first command may build the launcher's jar.
    Command.finish(Command.start(List.of("--help")));
    long start = System.nanoTime();
    Process enroll = Command.start(Command.enrolling(file.toString()));
    long resident = mostResident(enroll);
    Command.finish(enroll);
    Estimate seconds = new Estimate((System.nanoTime() - start) / 1e9, Double.NaN);

    Markdown table =
        new Markdown(
            "A gallery of untrained templates",
            List.of("templates", "heap", "file", "one more `enroll`", "its most resident memory"));
    table.add(
        String.format(Locale.ROOT, "%,d", size),
        Stream.of(
            Timing.asSize((double) heap),
            Timing.asSize((double) Files.size(file)),
            seconds.asTime(),
            Timing.asSize((double) resident)));
    Files.delete(file);
    return table;
  }

  /** Once it is loaded, and has been searched. */
  private static long heapOf(Path file) throws IOException {
    Face probe = Workload.probes().get(0);
    long before = usedHeap();
    Gallery gallery = Gallery.load(file);
    try {
      gallery.search(probe, 1);
      return usedHeap() - before;
    } finally {
      Reference.reachabilityFence(gallery);
    }
  }

  private static long usedHeap() {
    var memory = ManagementFactory.getMemoryMXBean();
    memory.gc();
    return memory.getHeapMemoryUsage().getUsed();
  }

  /** Linux's high-water mark, read until the process ends. The launcher becomes the JVM. */
  private static long mostResident(Process process) throws IOException {
    Path status = Path.of("/proc", String.valueOf(process.pid()), "status");
    long kilobytes = 0;
    try {
      while (!process.waitFor(20, TimeUnit.MILLISECONDS)) {
        for (String line : Files.readAllLines(status)) {
          if (line.startsWith("VmHWM:")) {
            kilobytes = Long.parseLong(line.replaceAll("\\D", ""));
          }
        }
      }
    } catch (IOException justEnded) {
      if (kilobytes == 0) {
        throw justEnded;
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IOException("interrupted", e);
    }
    return 1024 * kilobytes;
  }
}
