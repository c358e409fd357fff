package io.github.monogenic.mbc.baselines;

import io.github.monogenic.mbc.image.Face;
import java.util.Arrays;
import java.util.function.Function;

/**
 * A face as one vector: the 40 Gabor magnitudes, each averaged over squares of 8x8 pixels and then
 * standardised. Immutable and thread-safe.
 */
final class GaborFeatures implements Function<Face, float[]> {
  private static final int SQUARE = 8;

  private final GaborBank bank = GaborBank.reaching(0);
  private final int columns = bank.width() / SQUARE;
  private final int rows = bank.height() / SQUARE;

  @Override
  public float[] apply(Face face) {
    float[] squares = new float[columns * rows];
    float[] features = new float[GaborBank.FILTERS * squares.length];
    GaborResponse response = new GaborResponse(bank, true, false);
    bank.apply(
        Pixels.padded(face.render(Pixels.FRAMING)),
        response,
        filter -> {
          sumMagnitudes(response.energy, squares);
          System.arraycopy(
              Pixels.standardise(squares), 0, features, filter * squares.length, squares.length);
        });
    return features;
  }

  private void sumMagnitudes(float[] energy, float[] squares) {
    Arrays.fill(squares, 0);
    for (int y = 0; y < rows * SQUARE; y++) {
      for (int x = 0; x < columns * SQUARE; x++) {
        squares[y / SQUARE * columns + x / SQUARE] +=
            (float) Math.sqrt(energy[y * bank.width() + x]);
      }
    }
  }
}
