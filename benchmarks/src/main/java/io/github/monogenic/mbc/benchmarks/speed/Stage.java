package io.github.monogenic.mbc.benchmarks.speed;

import io.github.monogenic.mbc.detect.FaceDetector;
import io.github.monogenic.mbc.image.Face;
import io.github.monogenic.mbc.image.Framing;
import java.io.IOException;
import java.util.concurrent.Callable;

/** The stages from a file to a score, with the default preset. */
enum Stage {
  DECODE("decoding a JPEG photo"),
  DETECT("finding its face and eyes"),
  ALIGN("aligning by the eyes"),
  FILTER("preprocessing and filtering"),
  CODE("the same, and coding"),
  COUNT("counting histograms"),
  PROJECT("BFLD projection"),
  MATCH_UNTRAINED("searching 1,000 untrained templates"),
  MATCH_TRAINED("searching 1,000 trained templates");

  private static final int PHOTOS = 64;

  final String label;

  Stage(String label) {
    this.label = label;
  }

  Callable<?> prepare() throws IOException {
    return switch (this) {
      case DECODE -> Rotation.over(Workload.photos(PHOTOS), Photo::decode);
      case DETECT ->
          Rotation.over(
              Workload.photos(PHOTOS).stream().map(Photo::decode).toList(),
              FaceDetector.standard()::find);
      case ALIGN ->
          Rotation.over(
              Workload.photos(PHOTOS).stream()
                  .map(photo -> Face.ofEyes(photo.decode(), photo.eyes))
                  .toList(),
              face -> face.render(Framing.STANDARD));
      case FILTER -> Rotation.over(Workload.probes(), new DefaultStages()::filter);
      case CODE -> Rotation.over(Workload.probes(), new DefaultStages()::code);
      case COUNT -> {
        DefaultStages stages = new DefaultStages();
        yield Rotation.over(
            Workload.probes().stream().map(stages::code).toList(), stages.layout::count);
      }
      case PROJECT -> {
        DefaultStages stages = new DefaultStages();
        yield Rotation.over(
            Workload.probes().stream().map(stages::folded).toList(),
            stages.train(Workload.smallTraining())::project);
      }
      case MATCH_UNTRAINED -> Searching.search(Searching.UNTRAINED, Workload.size(1000), 1);
      case MATCH_TRAINED -> Searching.search(Searching.TRAINED, Workload.size(1000), 1);
    };
  }
}
