package io.github.monogenic.mbc.cli;

import io.github.monogenic.mbc.Gallery;
import io.github.monogenic.mbc.image.FrameLayout;
import io.github.monogenic.mbc.image.GrayImage;
import io.github.monogenic.mbc.match.Decision;
import io.github.monogenic.mbc.video.Tracker;
import io.github.monogenic.mbc.video.Tracking;
import io.github.monogenic.mbc.video.VisitReport;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessMode;
import java.nio.file.Path;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Names the people in a video stream. */
@Command(
    description = "Name each person who appears in a video or before a camera, once a visit.",
    footer =
        "%nFor example:%n  ffmpeg -v error -i VIDEO -pix_fmt gray -f yuv4mpegpipe - | mbc watch GALLERY -")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class WatchCommand extends GalleryCommand {
  @Parameters(
      index = "1",
      paramLabel = "VIDEO",
      description = "A YUV4MPEG2 file (.y4m), or - for standard input.")
  private Path video;

  @Option(
      names = "--turn",
      order = 1,
      paramLabel = "DEGREES",
      description = "Turn each frame clockwise by 90, 180 or 270 degrees.")
  private int degrees;

  @Option(names = "--mirror", order = 2, description = "Swap left and right, after any turn.")
  private boolean mirror;

  @Option(
      names = "--smallest-face",
      order = 3,
      paramLabel = "PIXELS",
      description = "Look only for faces at least so wide, which is faster. Default: 40.")
  private int smallest = Tracking.standard().smallestFace();

  @Mixin private final RateOption rate = new RateOption();

  private boolean anybody;

  @Override
  void run() throws IOException {
    require(degrees % 90 == 0, "--turn must be a multiple of 90, not " + degrees);
    int least = Tracking.standard().smallestFace();
    require(smallest >= least, "--smallest-face must be at least " + least + ", not " + smallest);
    Gallery gallery = Gallery.load(file, workers.silent());
    Tracker tracker = new Tracker(gallery, new Tracking(rate.value, smallest));
    if (video.toString().equals("-")) {
      warmUp(gallery);
      watch(tracker, System.in, "standard input");
    } else {
      video.getFileSystem().provider().checkAccess(video, AccessMode.READ);
      // The streams of Files try to seek, which a named pipe refuses.
      try (InputStream in = new FileInputStream(video.toFile())) {
        watch(tracker, in, video.toString());
      }
    }
  }

  /** A pipe may be a camera's, whose first visitor should not wait; nor should its first frames. */
  private static void warmUp(Gallery gallery) {
    Thread thread = new Thread(() -> Tracker.warmUp(gallery), "warm-up");
    thread.setDaemon(true);
    thread.start();
  }

  private void watch(Tracker tracker, InputStream in, String name) throws IOException {
    try {
      Y4mReader reader = new Y4mReader(in);
      FrameLayout layout =
          FrameLayout.gray(reader.header.width(), reader.header.height()).turned(degrees);
      GrayImage frame = (mirror ? layout.mirrored() : layout).view(reader.luma);
      while (reader.next()) {
        tracker.next(frame).forEach(this::report);
        console.requireOpen();
      }
      tracker.finish().forEach(this::report);
      if (!anybody) {
        console.note(
            "mbc: no face was found in "
                + reader.frames()
                + " frames; if the camera is not upright, pass --turn");
      }
    } catch (IOException e) {
      tracker.finish().forEach(this::report);
      throw new IOException(name + ": " + e.getMessage(), e);
    }
  }

  private void report(VisitReport visit) {
    anybody = true;
    Json json =
        new Json()
            .with("frame", visit.frame())
            .with("track", visit.track())
            .with("person", visit.person())
            .with("box", Fields.of(visit.box()))
            .with("match", visit.match().map(Fields::of));
    Decision decision = visit.decision();
    String words =
        switch (decision.answer()) {
          case MATCH -> visit.person().orElseThrow() + "; " + Messages.chance(decision.chance());
          case NO_MATCH -> "(unknown)";
          case TRY_AGAIN -> "(try again) " + decision.explanation();
          case AMBIGUOUS -> "(ambiguous) " + decision.explanation();
        };
    answer(
        Fields.deciding(json, Optional.of(decision)),
        "frame "
            + visit.frame()
            + ", track "
            + visit.track()
            + " at "
            + visit.box()
            + ": "
            + words);
  }
}
