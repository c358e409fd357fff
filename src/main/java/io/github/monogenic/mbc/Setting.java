package io.github.monogenic.mbc;

import io.github.monogenic.mbc.internal.support.Require;
import io.github.monogenic.mbc.internal.text.Labels;
import java.math.BigDecimal;

/** Every number and switch that a template depends on. A {@link Preset} gives each a value. */
public enum Setting {
  WIDTH(Stage.FACE, Kind.WHOLE, "the face's width in pixels, 16 to 512"),
  HEIGHT(Stage.FACE, Kind.WHOLE, "the face's height in pixels, 16 to 512"),
  EYE_SPAN(Stage.FACE, Kind.REAL, "the distance between the eyes, as a share of the width"),
  EYE_LEVEL(Stage.FACE, Kind.REAL, "the eyes' distance from the top, as a share of the height"),
  ASPECT(Stage.FACE, Kind.REAL, "the height over the width of what is cut out around the eyes"),
  SQUARE_ROOT(Stage.FACE, Kind.FLAG, "whether to take the square root of the grey values"),
  PADDING(Stage.FACE, Kind.WHOLE, "the pixels mirrored outward before filtering"),
  SCALES(Stage.FACE, Kind.WHOLE, "the number of log-Gabor filters, 1 to 8"),
  WAVELENGTH(Stage.FACE, Kind.REAL, "the finest filter's wavelength in pixels"),
  MU(Stage.FACE, Kind.REAL, "the ratio of each wavelength to the one before"),
  SIGMA_RATIO(Stage.FACE, Kind.REAL, "the filters' bandwidth: the further from 1, the wider"),
  AMPLITUDE_RADIUS(Stage.CODES, Kind.WHOLE, "the distance to MBC-A's neighbours in pixels"),
  ANGLE_RADIUS(Stage.CODES, Kind.WHOLE, "the distance to MBC-P's and MBC-O's neighbours"),
  INTENSITY_BITS(Stage.CODES, Kind.FLAG, "whether codes include the signs of fx and fy"),
  SPLIT_AMPLITUDE(Stage.CODES, Kind.FLAG, "whether MBC-A codes f, fx and fy, not the amplitude"),
  BLOCK_ROWS(Stage.CODES, Kind.WHOLE, "the rows of blocks"),
  BLOCK_COLUMNS(Stage.CODES, Kind.WHOLE, "the columns of blocks"),
  REGION_ROWS(Stage.CODES, Kind.WHOLE, "the rows of regions in a block"),
  REGION_COLUMNS(Stage.CODES, Kind.WHOLE, "the columns of regions in a block"),
  OVERLAP(Stage.CODES, Kind.WHOLE, "the pixels that a region reaches into those beside it"),
  FUSION_WEIGHT(Stage.CODES, Kind.REAL, "the weight of phase, and of orientation, 0 to 0.5"),
  CAP(Stage.INTERSECTION, Kind.WHOLE, "the most that a bin counts for untrained; 0 for no limit"),
  MIRROR_WEIGHT(Stage.INTERSECTION, Kind.REAL, "the weight of the mirror image's untrained score"),
  DIMENSIONS(Stage.BFLD, Kind.WHOLE, "the most BFLD dimensions in a block, 1 to 512"),
  RIDGE(Stage.BFLD, Kind.REAL, "BFLD's regularisation, as a share of the variance"),
  COUNT_ROOTS(Stage.BFLD, Kind.FLAG, "whether BFLD learns on the square roots of the counts"),
  FOLD(Stage.BFLD, Kind.FLAG, "whether BFLD adds the mirror image's counts to the face's"),
  SKETCH(Stage.BFLD, Kind.WHOLE, "a block's count sketch when people are few; 0 for none"),
  TAPER(Stage.BFLD, Kind.REAL, "how much more the top blocks weigh, and the bottom ones less"),
  COMPONENTS(Stage.PCA, Kind.WHOLE, "the most components of Monogenic PCA, 1 to 1,000"),
  PHASE_WEIGHT(Stage.PCA, Kind.REAL, "the weight of phase against energy in Monogenic PCA"),
  SECOND_STAGE(
      Stage.SECOND, Kind.FLAG, "whether the closest faces are compared cell by cell, to decide");

  private enum Stage {
    FACE,
    CODES,
    INTERSECTION,
    BFLD,
    PCA,
    SECOND
  }

  private enum Kind {
    WHOLE,
    REAL,
    FLAG
  }

  private final Stage stage;
  private final Kind kind;
  private final String description;

  Setting(Stage stage, Kind kind, String description) {
    this.stage = stage;
    this.kind = kind;
    this.description = description;
  }

  /** The setting with this key. */
  public static Setting named(String key) {
    return Labels.find("setting", key, values(), Setting::key);
  }

  /** Its name on the command line, in files and in messages, such as {@code sigma-ratio}. */
  public String key() {
    return Labels.of(this);
  }

  /** What it means, in a phrase. */
  public String description() {
    return description;
  }

  /** Whether a method's numbers depend on it. */
  boolean affects(Method method) {
    boolean pca = method == Method.MONOGENIC_PCA;
    return switch (stage) {
      case FACE -> true;
      case CODES -> !pca;
      case INTERSECTION -> !method.learns();
      case BFLD -> method.learns() && !pca;
      case PCA -> pca;
      case SECOND -> method.trained() == Method.MBC_F;
    };
  }

  /** Whether it has a say in a face's codes or their histograms. */
  boolean shapesHistograms() {
    return stage == Stage.FACE || stage == Stage.CODES;
  }

  /** A value from text. A switch is 1 or 0. */
  double parse(String text) {
    if (kind == Kind.FLAG && (text.equalsIgnoreCase("true") || text.equalsIgnoreCase("false"))) {
      return Boolean.parseBoolean(text) ? 1 : 0;
    }
    try {
      return check(new BigDecimal(text).doubleValue());
    } catch (NumberFormatException e) {
      throw new IllegalArgumentException(refusal("'" + text + "'"), e);
    }
  }

  double check(double value) {
    boolean fits =
        switch (kind) {
          case WHOLE -> value == (int) value;
          case REAL -> Double.isFinite(value);
          case FLAG -> value == 0 || value == 1;
        };
    if (!fits) {
      throw new IllegalArgumentException(refusal(Require.plain(value)));
    }
    return value + 0.0;
  }

  String format(double value) {
    return kind == Kind.FLAG ? String.valueOf(value != 0) : Require.plain(value);
  }

  private String refusal(String value) {
    String wanted =
        switch (kind) {
          case WHOLE -> "a whole number";
          case REAL -> "a number";
          case FLAG -> "true or false";
        };
    return key() + " must be " + wanted + ", not " + value;
  }
}
