package io.github.monogenic.mbc.baselines;

import io.github.monogenic.mbc.Mbc;
import io.github.monogenic.mbc.Preset;
import io.github.monogenic.mbc.Setting;
import io.github.monogenic.mbc.core.Preprocessing;
import io.github.monogenic.mbc.image.Face;
import io.github.monogenic.mbc.image.Framing;
import io.github.monogenic.mbc.image.GrayImage;
import java.util.Map;
import java.util.Optional;

/** The one-stage preset's framing and preprocessing, which all the baselines share. */
final class Pixels {
  private static final Mbc SHARED = Mbc.builder(Preset.ONE_STAGE).build();
  private static final Map<String, String> SETTINGS = SHARED.settings();

  static final Framing FRAMING = SHARED.framing();
  static final Preprocessing PREPROCESSING =
      new Preprocessing(
          Boolean.parseBoolean(SETTINGS.get(Setting.SQUARE_ROOT.key())),
          Integer.parseInt(SETTINGS.get(Setting.PADDING.key())));

  static final int PADDED_WIDTH = FRAMING.width() + 2 * PREPROCESSING.padding();
  static final int PADDED_HEIGHT = FRAMING.height() + 2 * PREPROCESSING.padding();

  private Pixels() {}

  /** A coder's identity: its own parameters, and the preprocessing. */
  static Optional<String> identity(String parameters) {
    return Optional.of(
        parameters
            + " square-root="
            + PREPROCESSING.squareRoot()
            + " padding="
            + PREPROCESSING.padding());
  }

  /** A face that was rendered at the framing, preprocessed and padded. */
  static GrayImage padded(GrayImage face) {
    if (face.width() != FRAMING.width() || face.height() != FRAMING.height()) {
      throw new IllegalArgumentException(
          "the baselines code faces of %dx%d pixels, not %dx%d"
              .formatted(FRAMING.width(), FRAMING.height(), face.width(), face.height()));
    }
    return PREPROCESSING.apply(face);
  }

  /**
   * A face as a vector for the eigenface methods: at half the size, which loses them no accuracy.
   */
  static float[] vector(Face face) {
    GrayImage half = face.render(FRAMING).resize(FRAMING.width() / 2, FRAMING.height() / 2);
    return standardise(new Preprocessing(PREPROCESSING.squareRoot(), 0).apply(half).toArray());
  }

  /** Gives the values, in place, a mean of 0 and a deviation of 1, and returns them. */
  static float[] standardise(float[] values) {
    double sum = 0;
    double squares = 0;
    for (double value : values) {
      sum += value;
      squares += value * value;
    }
    float mean = (float) (sum / values.length);
    float factor = (float) (1 / Math.sqrt((squares - sum * sum / values.length) / values.length));
    for (int i = 0; i < values.length; i++) {
      values[i] = (values[i] - mean) * factor;
    }
    return values;
  }
}
