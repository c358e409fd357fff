package io.github.monogenic.mbc.benchmarks.baseline;

import io.github.monogenic.mbc.Mbc;
import io.github.monogenic.mbc.Setting;
import io.github.monogenic.mbc.coding.Coder;
import io.github.monogenic.mbc.work.Workers;

/**
 * The baselines that count local codes, in the library's default histograms, BFLD and matching.
 * Each has the radius, cap and dimensions that served it best over all sets.
 */
public enum LocalBaseline {
  LBP("LBP", 4),
  LGBP("LGBP", 1),
  LGXP("LGXP", 1),
  HGPP("HGPP", 1),
  /** LGBP and LGXP from one bank. Trained, it is LGB&amp;XP. */
  LGBP_AND_LGXP("LGBP and LGXP", 1);

  private static final int LBP_RADIUS = 6;
  private static final int GABOR_RADIUS = 7;

  /** Three times the default's, as one channel stands in for its three. */
  private static final int DIMENSIONS = 192;

  private static final int SKETCH = 1152;

  private final String label;
  private final int cap;

  LocalBaseline(String label, int cap) {
    this.label = label;
    this.cap = cap;
  }

  /** Its name in the papers. */
  public String label() {
    return label;
  }

  /** The untrained recogniser, on one thread. */
  public Mbc build() {
    return Mbc.builder()
        .coder(coder())
        .set(Setting.CAP, cap)
        .dimensions(DIMENSIONS)
        .set(Setting.SKETCH, SKETCH)
        .build()
        .using(Workers.of(1));
  }

  private Coder coder() {
    return switch (this) {
      case LBP -> new LbpCoder(LBP_RADIUS);
      case LGBP -> new GaborCoder(GABOR_RADIUS, 0);
      case LGXP -> new GaborCoder(0, GABOR_RADIUS);
      case HGPP -> new HgppCoder(GABOR_RADIUS);
      case LGBP_AND_LGXP -> new GaborCoder(GABOR_RADIUS, GABOR_RADIUS);
    };
  }
}
