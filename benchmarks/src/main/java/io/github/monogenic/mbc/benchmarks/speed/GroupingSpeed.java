package io.github.monogenic.mbc.benchmarks.speed;

import com.sun.management.OperatingSystemMXBean;
import io.github.monogenic.mbc.Mbc;
import io.github.monogenic.mbc.Template;
import io.github.monogenic.mbc.eval.SyntheticFaces;
import io.github.monogenic.mbc.group.Grouping;
import io.github.monogenic.mbc.image.LabelledFace;
import io.github.monogenic.mbc.work.Workers;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicLong;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Times one grouping of each size. A run takes too long for a warm-up to matter. */
@Command(name = "grouping", description = "Times the grouping of synthetic faces.")
public final class GroupingSpeed implements Runnable {
  private static final int SHOTS = 10;

  @Parameters(paramLabel = "FACES", description = "How many; 1000 and 10000 if none.")
  private List<Integer> sizes = List.of(1000, 10_000);

  @Option(names = "--threads", description = "Default: 1.")
  private int threads = 1;

  @Override
  public void run() {
    System.out.println("| faces | people | groups | seconds | CPU seconds | heap, MB |");
    System.out.println("|---|---|---|---|---|---|");
    sizes.forEach(size -> System.out.println(row(size / SHOTS)));
  }

  private String row(int people) {
    Mbc mbc = Mbc.defaults();
    List<LabelledFace> crops = new SyntheticFaces(1).crops(people, SHOTS);
    List<Template> faces =
        Workers.allCores().map("Extracting", crops.size(), i -> mbc.extract(crops.get(i).face()));
    AtomicLong heap = new AtomicLong();
    Workers workers =
        Workers.of(threads)
            .reportingTo(
                (task, done, total) -> {
                  if (done == total) {
                    heap.accumulateAndGet(liveHeap(), Math::max);
                  }
                });
    var system = ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
    long cpu = system.getProcessCpuTime();
    long start = System.nanoTime();
    int groups = Grouping.of(mbc, faces, workers).groups().size();
    return String.format(
        Locale.ROOT,
        "| %,d | %,d | %,d | %.1f | %.1f | %,d |",
        faces.size(),
        people,
        groups,
        (System.nanoTime() - start) / 1e9,
        (system.getProcessCpuTime() - cpu) / 1e9,
        heap.get() >> 20);
  }

  /** What a full collection leaves, the templates included. */
  private static long liveHeap() {
    var memory = ManagementFactory.getMemoryMXBean();
    memory.gc();
    return memory.getHeapMemoryUsage().getUsed();
  }
}
