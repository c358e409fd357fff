package io.github.monogenic.mbc.internal.bfld;

import io.github.monogenic.mbc.bfld.Bfld;
import io.github.monogenic.mbc.bfld.BfldOptions;
import io.github.monogenic.mbc.coding.HistogramLayout;
import io.github.monogenic.mbc.coding.HistogramLayout.Block;
import io.github.monogenic.mbc.coding.Histograms;
import io.github.monogenic.mbc.internal.algebra.Panels;
import io.github.monogenic.mbc.internal.kernels.Kernels;
import io.github.monogenic.mbc.internal.support.LazyList;
import io.github.monogenic.mbc.internal.support.Require;
import io.github.monogenic.mbc.work.Workers;
import java.util.List;

/** What BFLD learned: a projection for each block. Immutable and thread-safe. */
public final class BfldModel {

  private final HistogramLayout layout;
  private final BfldOptions options;
  private final Shape shape;
  private final List<BlockProjection> blocks;

  /** What a training set of this size can give. */
  public record Shape(BfldOptions options, int people, int images) {
    public int dimensions() {
      return Math.min(options.dimensions(), people - 1);
    }

    /** The discriminants' share of the score: the share of them that the data could determine. */
    double learnedShare() {
      return options.sketch() == 0
          ? 1
          : (double) Math.min(dimensions(), images - people) / options.dimensions();
    }

    public int sketch() {
      return learnedShare() < 1 ? options.sketch() : 0;
    }
  }

  public BfldModel(HistogramLayout layout, Shape shape, List<BlockProjection> blocks) {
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
    Require.inRange("the number of training images", names.size(), 0, Bfld.MAX_IMAGES);
    int people = new People(names).count();
    Require.inRange("the number of training people", people, 0, Bfld.MAX_PEOPLE);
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

  /** Refuses a training set whose matrices cannot fit the heap, before hours are spent on them. */
  static void requireMemory(HistogramLayout layout, People people, int threads, long heap) {
    double count = people.count();
    double images = people.images();
    double bins = layout.blocks().stream().mapToInt(Block::bins).max().orElseThrow();
    // The eigenproblem and its vectors, the dual solution, the shards' factors; the coefficients.
    double eachBlock =
        Double.BYTES
                * (2 * count * count
                    + images * count
                    + images * Math.min(images, RidgeRegression.SHARD_IMAGES))
            + Float.BYTES * 2 * bins * count;
    int atOnce = Math.min(threads, layout.blocks().size());
    if (atOnce * eachBlock > (double) heap) {
      throw new IllegalArgumentException(
          "training on %d images of %d people needs over %d MB on %d thread(s), and Java's heap is %d MB; give it more with -Xmx, or use fewer threads or people"
              .formatted(
                  people.images(),
                  people.count(),
                  (long) (atOnce * eachBlock) >> 20,
                  atOnce,
                  heap >> 20));
    }
  }

  /**
   * Refuses a training set that cannot be learned with this layout and heap, given who each image
   * shows.
   */
  public static void requireTrainable(HistogramLayout layout, List<String> names, Workers workers) {
    requireTrainable(names);
    requireMemory(layout, new People(names), workers.threads(), Runtime.getRuntime().maxMemory());
  }

  /**
   * Learns every block, in parallel.
   *
   * @param names who each face shows; people may have different numbers of faces
   */
  public static BfldModel train(
      HistogramLayout layout,
      List<Histograms> faces,
      List<String> names,
      BfldOptions options,
      Workers workers) {
    Require.inRange("the number of names", names.size(), faces.size(), faces.size());
    requireTrainable(layout, names, workers);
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
    return new BfldModel(layout, shape, blocks);
  }

  public Shape shape() {
    return shape;
  }

  public List<BlockProjection> blocks() {
    return blocks;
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
