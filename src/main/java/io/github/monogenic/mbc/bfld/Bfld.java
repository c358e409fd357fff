package io.github.monogenic.mbc.bfld;

import io.github.monogenic.mbc.coding.HistogramLayout;
import io.github.monogenic.mbc.coding.Histograms;
import io.github.monogenic.mbc.internal.bfld.BfldModel;
import io.github.monogenic.mbc.work.Workers;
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

  private final BfldModel model;

  private Bfld(BfldModel model) {
    this.model = model;
  }

  /**
   * Learns every block, in parallel.
   *
   * @param names who each face shows; people may have different numbers of faces
   * @throws IllegalArgumentException if the faces are too few, or too many for the heap
   */
  public static Bfld train(
      HistogramLayout layout,
      List<Histograms> faces,
      List<String> names,
      BfldOptions options,
      Workers workers) {
    return new Bfld(BfldModel.train(layout, faces, names, options, workers));
  }

  /** The number of people that it was trained on. */
  public int people() {
    return model.shape().people();
  }

  /** The length of a projected face. */
  public int length() {
    return model.length();
  }

  /**
   * Projects histograms of the layout that it was trained with: each block's discriminants, and
   * then its sketch.
   */
  public float[] project(Histograms face) {
    return model.project(face).vector();
  }
}
