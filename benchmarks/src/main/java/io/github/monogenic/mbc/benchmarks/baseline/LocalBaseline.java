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
  LBP("LBP", 2),
  LGBP("LGBP", 1),
  LGXP("LGXP", 1),
  HGPP("HGPP", 1),
  /** LGBP and LGXP from one bank. Trained, it is LGB&amp;XP. */
  LGBP_AND_LGXP("LGBP and LGXP", 1);

  private static final int LBP_RADIUS = 4;
  private static final int MAGNITUDE_RADIUS = 7;
  private static final int PHASE_RADIUS = 7;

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
    return Mbc.builder().coder(coder()).set(Setting.CAP, cap).build().using(Workers.of(1));
  }

  private Coder coder() {
    return switch (this) {
      case LBP -> new LbpCoder(LBP_RADIUS);
      case LGBP -> new GaborCoder(MAGNITUDE_RADIUS, 0);
      case LGXP -> new GaborCoder(0, PHASE_RADIUS);
      case HGPP -> new HgppCoder(PHASE_RADIUS);
      case LGBP_AND_LGXP -> new GaborCoder(MAGNITUDE_RADIUS, PHASE_RADIUS);
    };
  }
}
