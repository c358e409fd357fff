package io.github.monogenic.mbc.benchmarks.speed;

import io.github.monogenic.mbc.baselines.LocalBaseline;
import io.github.monogenic.mbc.benchmarks.Markdown;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The ratios that the library is held to: how many times as fast it is as a yardstick. */
enum Target {
  UNTRAINED("identifying among 1,000, extraction included", "OpenCV LBPH `predict`", 4, "8"),
  TRAINED("the same, trained", "OpenCV LBPH `predict`", 4, "8"),
  PHOTO("a 640x480 photo to a name, among 1,000", "OpenCV's cascade, then LBPH", 3, "6"),
  CROWD("the same, with four faces to name", "the same", 3, "6"),
  STREAM("a frame of a stream with one face in view", "the same, on each frame", 15, "30"),
  GABOR("extracting A, P and O", "LGBP and LGXP from one Gabor bank", 6, "7"),
  FFT("the same", "six 128x128 complex FFTs", 1 / 1.35, ""),
  MILLION("searching 1,000,000 compact templates", "one plain read of as many bytes", 0.85, "1"),
  THREADS("identifying 256 faces on 2 threads", "1 thread", 1.7, "1.9"),
  TRAINING("training on 1,898 images of 400 people", "OpenCV Fisherfaces", 2, "4");

  private final String job;
  private final String against;
  private final double floor;
  private final String aim;

  Target(String job, String against, double floor, String aim) {
    this.job = job;
    this.against = against;
    this.floor = floor;
    this.aim = aim;
  }

  /** Times each job once, however many of the targets need it. */
  static Markdown table(List<Target> targets) throws IOException {
    Markdown table =
        new Markdown(
            "Targets",
            List.of(
                "job",
                "time",
                "allocated",
                "against",
                "its time",
                "times as fast",
                "floor",
                "aim",
                "floor met"));
    Map<Call, Timing> timings = new HashMap<>();
    for (Target target : targets) {
      for (Call call : List.of(target.ours(), target.yardstick())) {
        if (!timings.containsKey(call)) {
          timings.put(call, Jvm.CURRENT.time(call.pace(), call.job(), call.arguments().toArray()));
        }
      }
      table.add(
          target.row(
              Objects.requireNonNull(timings.get(target.ours())),
              Objects.requireNonNull(timings.get(target.yardstick()))));
    }
    return table;
  }

  private record Call(Pace pace, Job job, List<?> arguments) {
    Call(Job job, Object... arguments) {
      this(Pace.CAREFUL, job, List.of(arguments));
    }
  }

  private Call ours() {
    return switch (this) {
      case GABOR, FFT -> new Call(Job.EXTRACT, Extraction.FIRST_STAGE);
      case PHOTO -> new Call(Job.PHOTO, Detection.OURS, Detection.Pictures.ONE);
      case CROWD -> new Call(Job.PHOTO, Detection.OURS, Detection.Pictures.FOUR);
      case STREAM -> new Call(Job.STREAM, Detection.OURS);
      case TRAINED -> new Call(Job.IDENTIFY, Searching.TRAINED, Workload.size(1000));
      case UNTRAINED -> new Call(Job.IDENTIFY, Searching.UNTRAINED, Workload.size(1000));
      case MILLION -> new Call(Job.SEARCH, Searching.COMPACT, Workload.size(1_000_000), 1);
      case THREADS -> new Call(Job.BATCH, 2);
      case TRAINING -> new Call(Pace.COLD, Job.TRAIN, List.of(Training.OURS));
    };
  }

  private Call yardstick() {
    return switch (this) {
      case GABOR -> new Call(Job.EXTRACT, LocalBaseline.LGBP_AND_LGXP);
      case FFT -> new Call(Job.SIX_FFTS);
      case PHOTO -> new Call(Job.PHOTO, Detection.EQUAL_RECALL, Detection.Pictures.ONE);
      case CROWD -> new Call(Job.PHOTO, Detection.EQUAL_RECALL, Detection.Pictures.FOUR);
      case STREAM -> new Call(Job.STREAM, Detection.EQUAL_RECALL);
      case TRAINED, UNTRAINED -> new Call(Job.IDENTIFY, Searching.LBPH, Workload.size(1000));
      case MILLION -> new Call(Job.READ, Workload.size(1_000_000));
      case THREADS -> new Call(Job.BATCH, 1);
      case TRAINING -> new Call(Pace.ONCE, Job.TRAIN, List.of(Training.FISHERFACES));
    };
  }

  private List<String> row(Timing ours, Timing theirs) {
    Estimate ratio = theirs.seconds().over(ours.seconds());
    String met =
        Math.abs(ratio.value() - floor) < ratio.error()
            ? "within the error"
            : ratio.value() >= floor ? "yes" : "no";
    String least =
        BigDecimal.valueOf(floor).round(new MathContext(2)).stripTrailingZeros().toPlainString();
    return List.of(
        job,
        ours.toString(),
        Timing.asSize(ours.allocated()),
        against,
        theirs.toString(),
        ratio.toString(),
        least,
        aim,
        met);
  }
}
