package io.github.monogenic.mbc;

import io.github.monogenic.mbc.bfld.Bfld;
import io.github.monogenic.mbc.bfld.BfldOptions;
import io.github.monogenic.mbc.bfld.Projected;
import io.github.monogenic.mbc.coding.Channel;
import io.github.monogenic.mbc.coding.Coder;
import io.github.monogenic.mbc.coding.HistogramLayout;
import io.github.monogenic.mbc.coding.Histograms;
import io.github.monogenic.mbc.image.GrayImage;
import io.github.monogenic.mbc.internal.store.BinaryReader;
import io.github.monogenic.mbc.internal.support.LazyList;
import io.github.monogenic.mbc.match.BitPlanes;
import io.github.monogenic.mbc.match.CityBlockMatcher;
import io.github.monogenic.mbc.match.CosineMatcher;
import io.github.monogenic.mbc.match.Embedding;
import io.github.monogenic.mbc.match.IntersectionMatcher;
import io.github.monogenic.mbc.pca.EnergyAndPhase;
import io.github.monogenic.mbc.pca.Pca;
import io.github.monogenic.mbc.work.Workers;
import java.io.IOException;
import java.util.List;

/**
 * Settings and a coder, and how the stages of each method are put together from them.
 *
 * @param custom whether the coder is the user's own, not the one that the settings describe
 */
record Recipe(Settings settings, Coder coder, boolean custom) {
  /** Refuses settings that are out of range, those that only a later training would use too. */
  Recipe {
    settings.framing();
    if (settings.method() == Method.MONOGENIC_PCA) {
      settings.energyAndPhase();
    } else {
      BfldOptions options = settings.bfldOptions();
      if (settings.method().learns()) {
        Bfld.requireModelFits(settings.layout(coder), options);
      }
    }
  }

  Recipe(Settings settings) {
    this(settings, settings.coder(), false);
  }

  Recipe trained() {
    return new Recipe(settings.trained(), coder, custom);
  }

  /** Whether this is a method just as a preset has it. */
  boolean is(Method method, Preset preset) {
    return !custom && settings.method() == method && settings.sameEffect(preset);
  }

  long identity() {
    return Identity.of(
        out -> {
          settings.writeEffective(out);
          for (Channel channel : custom ? coder.channels() : List.<Channel>of()) {
            out.writeText(channel.name());
            out.writeInts(new int[] {channel.maps(), channel.bits()});
            out.writeDouble(channel.weight());
          }
        });
  }

  Pipeline<BitPlanes> untrained() {
    HistogramLayout layout = settings.layout(coder);
    IntersectionMatcher matcher =
        new IntersectionMatcher(
            layout, settings.whole(Setting.CAP), settings.real(Setting.MIRROR_WEIGHT));
    return new Pipeline<>(
        BitPlanes.class,
        face -> matcher.count(coder.code(face)),
        matcher,
        (a, b) -> 0,
        out -> {},
        Thresholds.untrained(this));
  }

  /** Refuses too few or too many faces, given who each shows. */
  void requireTrainable(List<String> names) {
    if (settings.method() == Method.MONOGENIC_PCA) {
      Pca.requireTrainable(names.size());
    } else {
      Bfld.requireTrainable(names);
    }
  }

  Pipeline.Trained<?> train(FaceSet faces, Workers workers) {
    requireTrainable(faces.names());
    return settings.method() == Method.MONOGENIC_PCA
        ? trainPca(faces, workers)
        : trainBfld(faces, workers);
  }

  /** Reads what a pipeline learned. */
  Pipeline<?> read(BinaryReader in) throws IOException {
    if (!settings.method().learns()) {
      return untrained();
    }
    if (settings.method() == Method.MONOGENIC_PCA) {
      EnergyAndPhase features = settings.energyAndPhase();
      return pipeline(features, Pca.read(in, features.length()));
    }
    HistogramLayout layout = settings.layout(coder);
    return pipeline(layout, Bfld.read(in, layout, settings.bfldOptions()));
  }

  private Pipeline.Trained<Embedding> trainBfld(FaceSet faces, Workers workers) {
    HistogramLayout layout = settings.layout(coder);
    List<Histograms> samples = faces.describe(face -> histograms(layout, face), workers);
    Bfld bfld = Bfld.train(layout, samples, faces.names(), settings.bfldOptions(), workers);
    CosineMatcher matcher = new CosineMatcher(bfld.length());
    return new Pipeline.Trained<>(
        pipeline(layout, bfld),
        new LazyList<>(samples.size(), i -> pack(matcher, bfld.project(samples.get(i)))));
  }

  private Pipeline.Trained<float[]> trainPca(FaceSet faces, Workers workers) {
    EnergyAndPhase features = settings.energyAndPhase();
    List<float[]> samples = faces.describe(features::apply, workers);
    int components = settings.whole(Setting.COMPONENTS);
    Pca pca = workers.map("Learning components", 1, only -> Pca.train(samples, components)).get(0);
    return new Pipeline.Trained<>(
        pipeline(features, pca), new LazyList<>(samples.size(), i -> pca.project(samples.get(i))));
  }

  private Pipeline<Embedding> pipeline(HistogramLayout layout, Bfld bfld) {
    CosineMatcher matcher = new CosineMatcher(bfld.length());
    return new Pipeline<>(
        Embedding.class,
        face -> pack(matcher, bfld.project(histograms(layout, face))),
        matcher,
        (a, b) ->
            bfld.sketchDistance(matcher.toVector(a), a.extent(), matcher.toVector(b), b.extent()),
        bfld::write,
        Thresholds.trained(this, bfld));
  }

  private static Pipeline<float[]> pipeline(EnergyAndPhase features, Pca pca) {
    return new Pipeline<>(
        float[].class,
        face -> pca.project(features.apply(face)),
        new CityBlockMatcher(pca.components()),
        (a, b) -> 0,
        pca::write,
        Thresholds.NONE);
  }

  private static Embedding pack(CosineMatcher matcher, Projected face) {
    return matcher.pack(face.vector(), face.sketchLength());
  }

  private Histograms histograms(HistogramLayout layout, GrayImage face) {
    return layout.count(coder.code(face));
  }
}
