package io.github.monogenic.mbc.baselines;

import io.github.monogenic.mbc.Mbc;
import io.github.monogenic.mbc.Setting;
import io.github.monogenic.mbc.core.Preprocessing;
import io.github.monogenic.mbc.image.Face;
import io.github.monogenic.mbc.image.Framing;
import io.github.monogenic.mbc.image.GrayImage;
import java.util.Map;

/** The library's default preprocessing, for the baselines to share. */
final class Pixels {
  private static final Map<String, String> DEFAULTS = Mbc.defaults().settings();

  static final Framing FRAMING = Mbc.defaults().framing();
  static final Preprocessing PREPROCESSING =
      new Preprocessing(
          Boolean.parseBoolean(DEFAULTS.get(Setting.SQUARE_ROOT.key())),
          Integer.parseInt(DEFAULTS.get(Setting.PADDING.key())));

  static final int PADDED_WIDTH = FRAMING.width() + 2 * PREPROCESSING.padding();
  static final int PADDED_HEIGHT = FRAMING.height() + 2 * PREPROCESSING.padding();

  private Pixels() {}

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
