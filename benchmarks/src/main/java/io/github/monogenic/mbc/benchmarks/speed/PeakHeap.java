package io.github.monogenic.mbc.benchmarks.speed;

import com.sun.management.GarbageCollectionNotificationInfo;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryUsage;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import javax.management.Notification;
import javax.management.NotificationEmitter;
import javax.management.openmbean.CompositeData;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.profile.InternalProfiler;
import org.openjdk.jmh.results.AggregationPolicy;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.ScalarResult;

/** Reports the most heap that any collection left in use, which bounds what a job needs. */
public final class PeakHeap implements InternalProfiler {
  static final String RESULT = "heap.peak";

  private final AtomicLong peak = new AtomicLong();

  /** Starts to listen. */
  public PeakHeap() {
    for (var collector : ManagementFactory.getGarbageCollectorMXBeans()) {
      ((NotificationEmitter) collector)
          .addNotificationListener((event, unused) -> note(event), null, null);
    }
  }

  @Override
  public String getDescription() {
    return "the most heap in use after a collection";
  }

  @Override
  public void beforeIteration(BenchmarkParams benchmark, IterationParams iteration) {
    peak.set(0);
  }

  @Override
  public List<ScalarResult> afterIteration(
      BenchmarkParams benchmark, IterationParams iteration, IterationResult result) {
    return List.of(new ScalarResult(RESULT, peak.doubleValue(), "B", AggregationPolicy.MAX));
  }

  private void note(Notification event) {
    var pools =
        GarbageCollectionNotificationInfo.from((CompositeData) event.getUserData())
            .getGcInfo()
            .getMemoryUsageAfterGc();
    peak.accumulateAndGet(pools.values().stream().mapToLong(MemoryUsage::getUsed).sum(), Math::max);
  }
}
