package io.github.monogenic.mbc.internal.pipeline;

import io.github.monogenic.mbc.bfld.BfldOptions;
import io.github.monogenic.mbc.coding.HistogramLayout;
import io.github.monogenic.mbc.coding.Histograms;
import io.github.monogenic.mbc.internal.bfld.BfldModel;
import io.github.monogenic.mbc.internal.support.LazyList;
import io.github.monogenic.mbc.internal.support.Require;
import io.github.monogenic.mbc.pca.Pca;
import io.github.monogenic.mbc.work.Workers;
import java.util.List;

/** A first stage that has yet to be trained. */
public sealed interface Learner {
  /** Refuses too few or too many faces, given who each shows. */
  void requireTrainable(List<String> names, Workers workers);

  Trained train(FaceSet faces, Frontend frontend, Workers workers);

  /**
   * A stage fresh from training.
   *
   * @param descriptions what it makes of each training image, computed when asked for
   */
  record Trained(FirstStage<?> stage, List<Object> descriptions) {}

  /** Learns {@link FirstStage.Discriminant}. */
  record Discriminants(HistogramLayout layout, BfldOptions options) implements Learner {
    public Discriminants {
      BfldModel.requireModelFits(layout, options);
    }

    @Override
    public void requireTrainable(List<String> names, Workers workers) {
      BfldModel.requireTrainable(layout, names, workers);
    }

    @Override
    public Trained train(FaceSet faces, Frontend frontend, Workers workers) {
      List<Histograms> samples =
          faces.describe(
              face -> layout.count(frontend.code(face, frontend.standard(face)).maps()), workers);
      FirstStage.Discriminant stage =
          new FirstStage.Discriminant(
              layout, BfldModel.train(layout, samples, faces.names(), options, workers));
      return new Trained(stage, new LazyList<>(samples.size(), i -> stage.project(samples.get(i))));
    }
  }

  /** Learns {@link FirstStage.Principal}. */
  record Components(EnergyAndPhase features, int components) implements Learner {
    public Components {
      Require.inRange("components", components, 1, Pca.MAX_COMPONENTS);
    }

    @Override
    public void requireTrainable(List<String> names, Workers workers) {
      Pca.requireTrainable(names.size());
    }

    @Override
    public Trained train(FaceSet faces, Frontend frontend, Workers workers) {
      List<float[]> samples =
          faces.describe(
              face -> features.apply(frontend.code(face, frontend.standard(face)).pixels()),
              workers);
      Pca pca =
          workers.map("Learning components", 1, only -> Pca.train(samples, components)).get(0);
      return new Trained(
          new FirstStage.Principal(features, pca),
          new LazyList<>(samples.size(), i -> pca.project(samples.get(i))));
    }
  }
}
