package io.github.monogenic.mbc.internal.store;

import static io.github.monogenic.mbc.internal.kernels.Kernels.PACKED;
import static io.github.monogenic.mbc.internal.kernels.Kernels.PANEL;

import io.github.monogenic.mbc.bfld.Bfld;
import io.github.monogenic.mbc.coding.HistogramLayout;
import io.github.monogenic.mbc.internal.algebra.Panels;
import io.github.monogenic.mbc.internal.bfld.BfldModel;
import io.github.monogenic.mbc.internal.bfld.BlockProjection;
import io.github.monogenic.mbc.internal.pipeline.EnergyAndPhase;
import io.github.monogenic.mbc.internal.pipeline.FirstStage;
import io.github.monogenic.mbc.internal.pipeline.Learner;
import io.github.monogenic.mbc.pca.Pca;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** What training found. */
public final class LearnedLayout {
  private LearnedLayout() {}

  /** Reads what a learner learned. */
  public static FirstStage<?> read(BinaryReader in, Learner learner) throws IOException {
    return learner instanceof Learner.Discriminants discriminants
        ? readBfld(in, discriminants)
        : readPca(in, ((Learner.Components) learner).features());
  }

  /** Writes nothing for a stage that does not learn. */
  public static void write(FirstStage<?> stage, BinaryWriter out) throws IOException {
    if (stage instanceof FirstStage.Discriminant discriminant) {
      writeBfld(discriminant.model(), out);
    } else if (stage instanceof FirstStage.Principal principal) {
      writePca(principal.pca(), out);
    }
  }

  private static FirstStage<?> readBfld(BinaryReader in, Learner.Discriminants learner)
      throws IOException {
    int people = in.readInt("the number of training people", 2, Bfld.MAX_PEOPLE);
    int images = in.readInt("the number of training images", people + 1, Bfld.MAX_IMAGES);
    BfldModel.Shape shape = new BfldModel.Shape(learner.options(), people, images);
    List<BlockProjection> blocks = new ArrayList<>();
    for (HistogramLayout.Block block : learner.layout().blocks()) {
      float[] centre = in.readFloats(shape.dimensions() + shape.sketch());
      float[] scales = in.readFloats(block.bins());
      int[][] weights = new int[Panels.count(shape.dimensions())][];
      for (int panel = 0; panel < weights.length; panel++) {
        weights[panel] = in.readInts(block.bins() * PACKED);
      }
      blocks.add(new BlockProjection(shape.dimensions(), scales, weights, centre));
    }
    return new FirstStage.Discriminant(
        learner.layout(), new BfldModel(learner.layout(), shape, blocks));
  }

  private static void writeBfld(BfldModel model, BinaryWriter out) throws IOException {
    out.writeInt(model.shape().people());
    out.writeInt(model.shape().images());
    for (BlockProjection block : model.blocks()) {
      out.writeFloats(block.centre);
      out.writeFloats(block.scales);
      for (int[] panel : block.weights) {
        out.writeInts(panel);
      }
    }
  }

  private static FirstStage<?> readPca(BinaryReader in, EnergyAndPhase features)
      throws IOException {
    int components = in.readInt("the number of components", 1, Pca.MAX_COMPONENTS);
    float[] mean = in.readFloats(features.length());
    List<float[]> axes = new ArrayList<>();
    while (axes.size() < components) {
      float[] panel = in.readFloats(mean.length * PANEL);
      for (int column = 0; column < PANEL && axes.size() < components; column++) {
        float[] axis = new float[mean.length];
        for (int row = 0; row < axis.length; row++) {
          axis[row] = panel[row * PANEL + column];
        }
        axes.add(axis);
      }
    }
    return new FirstStage.Principal(features, Pca.of(mean, axes));
  }

  private static void writePca(Pca pca, BinaryWriter out) throws IOException {
    float[] mean = pca.mean();
    out.writeInt(pca.components());
    out.writeFloats(mean);
    for (int first = 0; first < pca.components(); first += PANEL) {
      float[] panel = new float[mean.length * PANEL];
      for (int column = 0; column < Math.min(PANEL, pca.components() - first); column++) {
        float[] axis = pca.axis(first + column);
        for (int row = 0; row < axis.length; row++) {
          panel[row * PANEL + column] = axis[row];
        }
      }
      out.writeFloats(panel);
    }
  }
}
