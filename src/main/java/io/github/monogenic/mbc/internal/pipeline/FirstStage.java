package io.github.monogenic.mbc.internal.pipeline;

import io.github.monogenic.mbc.coding.HistogramLayout;
import io.github.monogenic.mbc.coding.Histograms;
import io.github.monogenic.mbc.internal.bfld.BfldModel;
import io.github.monogenic.mbc.internal.bfld.Projected;
import io.github.monogenic.mbc.internal.match.BitPlaneMatcher;
import io.github.monogenic.mbc.internal.match.BitPlanes;
import io.github.monogenic.mbc.internal.match.RegionCeiling;
import io.github.monogenic.mbc.match.CityBlockMatcher;
import io.github.monogenic.mbc.match.CosineMatcher;
import io.github.monogenic.mbc.match.Embedding;
import io.github.monogenic.mbc.match.Matcher;
import io.github.monogenic.mbc.pca.Pca;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A method of the papers, ready for use: it describes a coded face, and scores the descriptions.
 *
 * @param <F> the description
 */
public sealed interface FirstStage<F> {
  Class<F> type();

  F describe(Coded face);

  Matcher<F> matcher();

  /**
   * The most that the score of two faces is believed, where this stage decides. It is lower than
   * the score if something other than the face may have raised that. The second face is fetched
   * only if it is needed.
   */
  default double ceiling(F a, Supplier<F> b) {
    return Double.POSITIVE_INFINITY;
  }

  /** This stage's part of a template. */
  default F of(Features features) {
    return type().cast(features.first());
  }

  /** MBC: histograms, by their intersection. */
  record Intersection(BitPlaneMatcher matcher, @Nullable RegionCeiling regions)
      implements FirstStage<BitPlanes> {
    @Override
    public double ceiling(BitPlanes a, Supplier<BitPlanes> b) {
      return regions == null ? Double.POSITIVE_INFINITY : regions.of(a, b.get());
    }

    @Override
    public Class<BitPlanes> type() {
      return BitPlanes.class;
    }

    @Override
    public BitPlanes describe(Coded face) {
      return matcher.count(face.maps());
    }
  }

  /** MBC-F: histograms reduced by BFLD, by their cosine. */
  record Discriminant(HistogramLayout layout, BfldModel model, CosineMatcher matcher)
      implements FirstStage<Embedding> {
    public Discriminant(HistogramLayout layout, BfldModel model) {
      this(layout, model, new CosineMatcher(model.length()));
    }

    @Override
    public Class<Embedding> type() {
      return Embedding.class;
    }

    @Override
    public Embedding describe(Coded face) {
      return project(layout.count(face.maps()));
    }

    Embedding project(Histograms face) {
      Projected projected = model.project(face);
      return matcher.pack(projected.vector(), projected.sketchLength());
    }
  }

  /** Monogenic PCA: principal components of energy and phase, by city-block distance. */
  record Principal(EnergyAndPhase features, Pca pca) implements FirstStage<float[]> {
    @Override
    public Class<float[]> type() {
      return float[].class;
    }

    @Override
    public float[] describe(Coded face) {
      return pca.project(features.apply(face.pixels()));
    }

    @Override
    public Matcher<float[]> matcher() {
      return new CityBlockMatcher(pca.components());
    }
  }
}
