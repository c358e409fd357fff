package io.github.monogenic.mbc.bfld;

import io.github.monogenic.mbc.coding.HistogramLayout;
import io.github.monogenic.mbc.coding.HistogramLayout.Block;
import io.github.monogenic.mbc.coding.Histograms;
import io.github.monogenic.mbc.internal.algebra.Panels;
import io.github.monogenic.mbc.internal.kernels.Kernels;
import io.github.monogenic.mbc.internal.store.BinaryReader;
import io.github.monogenic.mbc.internal.store.BinaryWriter;
import io.github.monogenic.mbc.internal.support.LazyList;
import io.github.monogenic.mbc.internal.support.Require;
import io.github.monogenic.mbc.work.Workers;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * Block-based Fisher's linear discriminant (Section 4.2): a regularised LDA for each block.
 *
 * <p>{@link #project} gives each block unit length times the root of its weight, so the cosine of
 * two projected faces is the weighted mean of their blocks' cosines: Eq. 23 to 25 in one dot
 * product.
 *
 * <p>Immutable and thread-safe. It holds 68 bytes a bin at up to 64 dimensions, and projecting
 * reads those of the occupied bins.
 */
public final class Bfld {
  /** The most images that training takes. */
  public static final int MAX_IMAGES = 100_000;

  /** The most people that training takes. Its time grows with the cube of their number. */
  public static final int MAX_PEOPLE = 10_000;

  private final HistogramLayout layout;
  private final BfldOptions options;
  private final Shape shape;
  private final List<BlockProjection> blocks;

  /** What a training set of this size can give. */
  private record Shape(BfldOptions options, int people, int images) {
    int dimensions() {
      return Math.min(options.dimensions(), people - 1);
    }

    /** The discriminants' share of the score: the share of them that the data could determine. */
    double learnedShare() {
      return options.sketch() == 0
          ? 1
          : (double) Math.min(dimensions(), images - people) / options.dimensions();
    }

    int sketch() {
      return learnedShare() < 1 ? options.sketch() : 0;
    }
  }

  private Bfld(HistogramLayout layout, Shape shape, List<BlockProjection> blocks) {
    this.layout = layout;
    this.options = shape.options();
    this.shape = shape;
    this.blocks = blocks;
  }

  /**
   * Refuses a training set that is too small or too large, before any work is spent on it.
   *
   * @param names who each image shows
   */
  public static void requireTrainable(List<String> names) {
    Require.inRange("the number of training images", names.size(), 0, MAX_IMAGES);
    int people = new People(names).count();
    Require.inRange("the number of training people", people, 0, MAX_PEOPLE);
    if (people < 2 || people == names.size()) {
      throw new IllegalArgumentException(
          ("training needs at least 2 people, and 2 or more images of some of them, but got %d"
                  + " image(s) of %d person(s); add images, or match without training")
              .formatted(names.size(), people));
    }
  }

  /** Refuses a layout and options whose model could take more than 2 GB. */
  public static void requireModelFits(HistogramLayout layout, BfldOptions options) {
    double bytes = (double) layout.bins() * Panels.count(options.dimensions()) * Kernels.PANEL;
    Require.inRange(
        "the size of a model in MB (bins x dimensions)", Math.ceil(bytes / 1e6), 0, 2000);
    Require.inRange(
        "the length of a template (blocks x (dimensions + sketch))",
        (double) layout.blocks().size() * (options.dimensions() + options.sketch()),
        1,
        Kernels.MAX_DOT_LENGTH);
  }

  /**
   * Learns every block, in parallel.
   *
   * @param names who each face shows; people may have different numbers of faces
   */
  public static Bfld train(
      HistogramLayout layout,
      List<Histograms> faces,
      List<String> names,
      BfldOptions options,
      Workers workers) {
    Require.inRange("the number of names", names.size(), faces.size(), faces.size());
    requireTrainable(names);
    requireModelFits(layout, options);
    People people = new People(names);
    Shape shape = new Shape(options, people.count(), people.images());
    List<BlockProjection> blocks =
        workers.map(
            "Learning blocks",
            layout.blocks().size(),
            block -> {
              RidgeRegression regression =
                  new RidgeRegression(
                      new LazyList<>(
                          faces.size(),
                          face -> BlockFeatures.of(faces.get(face), block, options.countRoots())),
                      layout.blocks().get(block).bins(),
                      people,
                      options.ridge(),
                      RidgeRegression.SHARD_IMAGES);
              return BlockProjection.of(
                  Discriminants.of(regression, shape.dimensions()),
                  regression.mean(),
                  shape.sketch());
            });
    if (blocks.stream().noneMatch(BlockProjection::discriminates)) {
      throw new IllegalArgumentException(
          "training needs people who differ, but every person has the same images");
    }
    return new Bfld(layout, shape, blocks);
  }

  /** Reads what {@link #write} wrote. For the library's own files. */
  public static Bfld read(BinaryReader in, HistogramLayout layout, BfldOptions options)
      throws IOException {
    int people = in.readInt("the number of training people", 2, MAX_PEOPLE);
    int images = in.readInt("the number of training images", people + 1, MAX_IMAGES);
    Shape shape = new Shape(options, people, images);
    List<BlockProjection> blocks = new ArrayList<>();
    for (Block block : layout.blocks()) {
      blocks.add(BlockProjection.read(in, block.bins(), shape.dimensions(), shape.sketch()));
    }
    return new Bfld(layout, shape, blocks);
  }

  /** Writes what was learned. For the library's own files. */
  public void write(BinaryWriter out) throws IOException {
    out.writeInt(shape.people());
    out.writeInt(shape.images());
    for (BlockProjection block : blocks) {
      block.write(out);
    }
  }

  /** The number of people that it was trained on. */
  public int people() {
    return shape.people();
  }

  /** The length of a projected face. */
  public int length() {
    return blocks.size() * (shape.dimensions() + shape.sketch());
  }

  /** Projects histograms that have the layout it was trained with. */
  public Projected project(Histograms face) {
    double sketchSquares = 0;
    float[] vector = new float[length()];
    int learned = shape.dimensions();
    int each = learned + shape.sketch();
    for (int i = 0; i < blocks.size(); i++) {
      float[] block = blocks.get(i).apply(BlockFeatures.of(face, i, options.countRoots()));
      System.arraycopy(block, 0, vector, i * each, each);
      Block where = layout.blocks().get(i);
      double weight = layout.share(where.channel()) * layout.channels().size() / blocks.size();
      double taper = 1 + options.taper() * (1 - 2 * where.depth());
      rescale(vector, i * each, learned, weight * taper * shape.learnedShare());
      sketchSquares +=
          weight
              * rescale(
                  vector, i * each + learned, shape.sketch(), weight * (1 - shape.learnedShare()));
    }
    return new Projected(vector, (float) Math.sqrt(sketchSquares));
  }

  /** Whether it had too little data for all its discriminants, and so keeps sketches. */
  public boolean hasSketch() {
    return shape.sketch() > 0;
  }

  /**
   * The mean squared distance between two faces' blocks, from the sketches in their vectors and the
   * lengths that those had. Unlike a cosine, it owes nothing to the training mean.
   */
  public double sketchDistance(float[] a, double lengthA, float[] b, double lengthB) {
    int each = shape.dimensions() + shape.sketch();
    double ab = 0;
    double aa = 0;
    double bb = 0;
    for (int i = 0; i < length(); i++) {
      if (i % each >= shape.dimensions()) {
        ab += (double) a[i] * b[i];
        aa += (double) a[i] * a[i];
        bb += (double) b[i] * b[i];
      }
    }
    double cosine = ab == 0 ? 0 : ab / Math.sqrt(aa * bb);
    return lengthA * lengthA + lengthB * lengthB - 2 * lengthA * lengthB * cosine;
  }

  /** Returns the squared length that the part had. */
  private static double rescale(float[] vector, int from, int length, double squaredLength) {
    double squares = 0;
    for (int i = from; i < from + length; i++) {
      squares += (double) vector[i] * vector[i];
    }
    for (int i = from; i < from + length && squares > 0; i++) {
      vector[i] = (float) (vector[i] * Math.sqrt(squaredLength / squares));
    }
    return squares;
  }
}
