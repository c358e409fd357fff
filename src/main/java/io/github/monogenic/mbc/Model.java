package io.github.monogenic.mbc;

import io.github.monogenic.mbc.bfld.Bfld;
import io.github.monogenic.mbc.image.GrayImage;
import io.github.monogenic.mbc.internal.store.BinaryReader;
import io.github.monogenic.mbc.internal.store.BinaryWriter;
import io.github.monogenic.mbc.match.Calibration;
import io.github.monogenic.mbc.match.Calibrator;
import io.github.monogenic.mbc.match.Index;
import io.github.monogenic.mbc.work.Workers;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;

/** A pipeline that marks its templates with their origin, and takes no others. */
final class Model<F> {
  private final Pipeline<F> pipeline;
  private final Origin origin;

  /** The identities of the training images' templates, sorted. */
  private final long[] trainedOn;

  private Model(Pipeline<F> pipeline, Origin origin, long[] trainedOn) {
    this.pipeline = pipeline;
    this.origin = origin;
    this.trainedOn = Arrays.stream(trainedOn).sorted().toArray();
  }

  static Model<?> untrained(Recipe recipe) {
    return new Model<>(recipe.untrained(), new Origin(recipe.identity(), 0), new long[0]);
  }

  static Model<?> train(Recipe recipe, FaceSet faces, Workers workers) {
    return of(recipe, recipe.train(faces, workers), workers);
  }

  private static <F> Model<F> of(Recipe recipe, Pipeline.Trained<F> trained, Workers workers) {
    Pipeline<F> pipeline = trained.pipeline();
    List<F> features = trained.features();
    List<Long> trainedOn =
        workers.map("Projecting", features.size(), i -> pipeline.identityOf(features.get(i)));
    Origin origin = new Origin(recipe.identity(), Identity.of(pipeline.learned()));
    return new Model<>(pipeline, origin, trainedOn.stream().mapToLong(i -> i).toArray());
  }

  static Model<?> read(Recipe recipe, BinaryReader in) throws IOException {
    Origin origin = Origin.read(in);
    long[] trainedOn =
        in.readLongs(in.readInt("the number of training images", 0, Bfld.MAX_IMAGES));
    return new Model<>(recipe.read(in), origin, trainedOn);
  }

  void write(BinaryWriter out) throws IOException {
    origin.write(out);
    out.writeInt(trainedOn.length);
    out.writeLongs(trainedOn);
    pipeline.learned().write(out);
  }

  Origin origin() {
    return origin;
  }

  Thresholds builtInThresholds() {
    return pipeline.builtIn();
  }

  Calibration calibrate(FaceSet faces, Workers workers) {
    Calibrator.requireEnough(faces.names());
    List<Template> templates = faces.describe(this::extract, workers);
    long seen = templates.stream().filter(this::wasTrainedOn).count();
    if (seen > 0) {
      throw new IllegalArgumentException(
          ("the model was trained on %d of these %d images, whose scores would set the threshold"
                  + " too low; calibrate on other images, best of other people")
              .formatted(seen, templates.size()));
    }
    Index<Template> index = newIndex();
    templates.forEach(index::add);
    return Calibrator.measure(index, faces.names(), workers);
  }

  boolean wasTrainedOn(Template template) {
    return trainedOn.length > 0
        && Arrays.binarySearch(trainedOn, pipeline.identityOf(unwrap(template))) >= 0;
  }

  Template extract(GrayImage face) {
    return wrap(pipeline.stages().apply(face));
  }

  double similarity(Template a, Template b) {
    return pipeline.matcher().similarity(unwrap(a), unwrap(b));
  }

  double plainDistance(Template a, Template b) {
    return pipeline.plainDistance().applyAsDouble(unwrap(a), unwrap(b));
  }

  float[] toVector(Template template) {
    return pipeline.matcher().toVector(unwrap(template));
  }

  void writeFeatures(Template template, BinaryWriter out) throws IOException {
    pipeline.matcher().write(unwrap(template), out);
  }

  Template readFeatures(BinaryReader in) throws IOException {
    return wrap(pipeline.matcher().read(in));
  }

  Index<Template> newIndex() {
    Index<F> index = pipeline.matcher().newIndex();
    return new Index<>() {
      @Override
      public int size() {
        return index.size();
      }

      @Override
      public void add(Template entry) {
        index.add(unwrap(entry));
      }

      @Override
      public Template get(int position) {
        return wrap(index.get(position));
      }

      @Override
      public void remove(int position) {
        index.remove(position);
      }

      @Override
      public double[] scores(Template probe, Workers workers) {
        return index.scores(unwrap(probe), workers);
      }
    };
  }

  private Template wrap(F features) {
    return new Template(this, features);
  }

  private F unwrap(Template template) {
    origin.requireOf(template.origin());
    return pipeline.type().cast(template.features());
  }
}
