package io.github.monogenic.mbc;

import static java.util.Objects.requireNonNull;

import io.github.monogenic.mbc.internal.decide.Calibration;
import io.github.monogenic.mbc.internal.decide.Calibrator;
import io.github.monogenic.mbc.internal.pipeline.FaceSet;
import io.github.monogenic.mbc.internal.pipeline.Features;
import io.github.monogenic.mbc.internal.pipeline.FirstStage;
import io.github.monogenic.mbc.internal.pipeline.Learner;
import io.github.monogenic.mbc.internal.pipeline.Origin;
import io.github.monogenic.mbc.internal.pipeline.Pipeline;
import io.github.monogenic.mbc.internal.search.FeatureIndex;
import io.github.monogenic.mbc.internal.store.Fingerprint;
import io.github.monogenic.mbc.work.Workers;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/**
 * A pipeline that is ready for use. It marks its templates with their origin, and takes no others.
 *
 * @param trainedOn the fingerprints of the training images, sorted
 */
record Model(Pipeline<?> pipeline, Origin origin, List<Long> trainedOn) {
  static Model untrained(Recipe recipe) {
    return new Model(
        new Pipeline<>(recipe.frontend(), recipe.untrained()), recipe.origin(0), List.of());
  }

  static Model train(Recipe recipe, FaceSet faces, Workers workers) {
    Learner learner = recipe.learner();
    learner.requireTrainable(faces.names(), workers);
    Learner.Trained trained = learner.train(faces, recipe.frontend(), workers);
    FirstStage<?> stage = trained.stage();
    List<Long> trainedOn =
        workers.map(
            "Projecting",
            faces.names().size(),
            i -> Fingerprint.ofImage(trained.descriptions().get(i), stage));
    return new Model(
        new Pipeline<>(recipe.frontend(), stage),
        recipe.origin(Fingerprint.ofModel(stage)),
        trainedOn.stream().sorted().toList());
  }

  Template template(Features features, Template.Source source) {
    return new Template(pipeline, origin, features, source, null);
  }

  /** A template's features, if it is one of ours. */
  Features features(Template template) {
    origin.requireOf(template.origin());
    return template.features();
  }

  /** Measures strangers' scores. */
  Calibration calibrate(FaceSet faces, Workers workers) {
    Calibrator.requireEnough(faces.names());
    List<Features> described = faces.describe(pipeline::describe, workers);
    long seen = described.stream().filter(this::wasTrainedOn).count();
    if (seen > 0) {
      throw new IllegalArgumentException(
          ("the model was trained on %d of these %d images, whose scores would set the threshold"
                  + " too low; calibrate on other images, best of other people")
              .formatted(seen, described.size()));
    }
    int[] used =
        Calibrator.usable(faces.names(), i -> requireNonNull(described.get(i).quality()).fit());
    FeatureIndex<?> index = new FeatureIndex<>(pipeline);
    Arrays.stream(used).mapToObj(described::get).forEach(index::add);
    return Calibrator.measure(
        probe -> index.stagedScores(described.get(used[probe]), Workers.of(1)),
        Arrays.stream(used).mapToObj(faces.names()::get).toList(),
        workers);
  }

  private boolean wasTrainedOn(Features image) {
    return !trainedOn.isEmpty()
        && Collections.binarySearch(trainedOn, Fingerprint.ofImage(image.first(), pipeline.first()))
            >= 0;
  }
}
