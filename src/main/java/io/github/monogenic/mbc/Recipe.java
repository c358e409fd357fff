package io.github.monogenic.mbc;

import io.github.monogenic.mbc.bfld.Bfld;
import io.github.monogenic.mbc.coding.Channel;
import io.github.monogenic.mbc.coding.Coder;
import io.github.monogenic.mbc.coding.HistogramLayout;
import io.github.monogenic.mbc.coding.Histograms;
import io.github.monogenic.mbc.image.GrayImage;
import io.github.monogenic.mbc.internal.BinaryReader;
import io.github.monogenic.mbc.match.BitPlanes;
import io.github.monogenic.mbc.match.Calibration;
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
  /** Refuses settings that only a later training would have used. */
  Recipe {
    settings.framing();
    if (settings.method() == Method.MONOGENIC_PCA) {
      settings.energyAndPhase();
    } else {
      Bfld.requireModelFits(settings.trained().layout(coder), settings.bfldOptions());
    }
  }

  Recipe(Settings settings) {
    this(settings, settings.coder(), false);
  }

  Recipe trained() {
    return new Recipe(settings.trained(), coder, custom);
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
        face -> matcher.pack(histograms(layout, face)),
        matcher,
        out -> {},
        BuiltInCalibrations.untrained(this));
  }

  Pipeline<?> train(FaceSet faces, Workers workers) {
    if (settings.method() == Method.MONOGENIC_PCA) {
      Pca.requireTrainable(faces.names().size());
      EnergyAndPhase features = settings.energyAndPhase();
      List<float[]> samples = faces.describe(features::apply, workers);
      return pipeline(features, Pca.train(samples, settings.whole(Setting.COMPONENTS)));
    }
    Bfld.requireTrainable(faces.names());
    HistogramLayout layout = settings.layout(coder);
    List<Histograms> samples = faces.describe(face -> histograms(layout, face), workers);
    return pipeline(
        layout, Bfld.train(layout, samples, faces.names(), settings.bfldOptions(), workers));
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

  private Pipeline<Embedding> pipeline(HistogramLayout layout, Bfld bfld) {
    CosineMatcher matcher = new CosineMatcher(bfld.length());
    return new Pipeline<>(
        Embedding.class,
        face -> matcher.pack(bfld.project(histograms(layout, face))),
        matcher,
        bfld::write,
        BuiltInCalibrations.trained(this, bfld.people()));
  }

  private static Pipeline<float[]> pipeline(EnergyAndPhase features, Pca pca) {
    return new Pipeline<>(
        float[].class,
        face -> pca.project(features.apply(face)),
        new CityBlockMatcher(pca.components()),
        pca::write,
        Calibration.NONE);
  }

  private Histograms histograms(HistogramLayout layout, GrayImage face) {
    return layout.count(coder.code(face));
  }
}
