package io.github.monogenic.mbc.internal.pipeline;

import io.github.monogenic.mbc.coding.CodeMap;
import io.github.monogenic.mbc.coding.Coder;
import io.github.monogenic.mbc.detect.NoFaceException;
import io.github.monogenic.mbc.image.Box;
import io.github.monogenic.mbc.image.Face;
import io.github.monogenic.mbc.image.Framing;
import io.github.monogenic.mbc.image.GrayImage;
import io.github.monogenic.mbc.internal.cells.CellCoder;
import io.github.monogenic.mbc.internal.cells.TwoStageCoder;
import java.util.List;
import java.util.function.Function;

/**
 * The stages that owe nothing to training: rendering, filtering and coding.
 *
 * @param framing how the first stage's face is rendered
 * @param secondStage whether the coding gives cells
 */
public record Frontend(Framing framing, boolean secondStage, Coding coding) {
  /** Enlarged further, faces are so smooth that strangers pass for each other. */
  private static final int MOST_ENLARGEMENT = 5;

  /** Codes a face, given at its own framing and at the standard one. */
  @FunctionalInterface
  public interface Coding {
    Coded code(GrayImage pixels, GrayImage standard);
  }

  /** Only the codes that a function gives. */
  public static Frontend oneStage(Framing framing, Function<GrayImage, List<CodeMap>> coder) {
    return new Frontend(
        framing, false, (pixels, standard) -> new Coded(pixels, coder.apply(pixels), null));
  }

  /** Any coder for the first stage, and cells for the second. */
  public static Frontend twoStages(Framing framing, Coder coder) {
    CellCoder cells = new CellCoder();
    return new Frontend(
        framing,
        true,
        (pixels, standard) -> new Coded(pixels, coder.code(pixels), cells.code(standard)));
  }

  /** A face in the standard framing, with coarse codes for the first stage. */
  public static Frontend twoStages(TwoStageCoder coder) {
    return new Frontend(
        Framing.STANDARD,
        true,
        (pixels, standard) -> {
          TwoStageCoder.Codes codes = coder.code(standard);
          return new Coded(pixels, codes.maps(), codes.cells());
        });
  }

  /** Refuses a face that is too small for this framing. */
  public void requireSize(Face face) {
    Box box = face.box();
    int least = (Math.min(framing.width(), framing.height()) - 1) / MOST_ENLARGEMENT + 1;
    if (Math.min(box.width(), box.height()) < least) {
      throw new NoFaceException(
          "too small: the face is %dx%d pixels, and needs %d a side"
              .formatted(box.width(), box.height(), least));
    }
  }

  /** The face in the standard framing, in which quality and cells are measured. */
  public GrayImage standard(Face face) {
    requireSize(face);
    return face.render(Framing.STANDARD);
  }

  /** Codes a face, of which {@link #standard} has been rendered. */
  public Coded code(Face face, GrayImage standard) {
    return coding.code(
        framing.equals(Framing.STANDARD) ? standard : face.render(framing), standard);
  }
}
