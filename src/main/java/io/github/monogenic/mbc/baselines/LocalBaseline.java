package io.github.monogenic.mbc.baselines;

import io.github.monogenic.mbc.Mbc;
import io.github.monogenic.mbc.MbcBuilder;
import io.github.monogenic.mbc.Preset;
import io.github.monogenic.mbc.Setting;
import io.github.monogenic.mbc.coding.Coder;

/**
 * The baselines that count local codes. Each is a {@link Coder} in the one-stage preset's
 * preprocessing, histograms, BFLD and matching, so that only the codes differ from MBC. Each has
 * the radius, cap and dimensions that served it best over the sets of the manual's accuracy page.
 *
 * <pre>{@code
 * Result result = Protocol.enrolling(1, faces).evaluate(LocalBaseline.LGBP.build());
 * }</pre>
 */
public enum LocalBaseline {
  /** Local binary patterns of the grey values. */
  LBP("LBP", 4),
  /** Local binary patterns of the 40 Gabor magnitudes. */
  LGBP("LGBP", 1),
  /** Local XOR patterns of the 40 Gabor phases. */
  LGXP("LGXP", 1),
  /** Local and global patterns of the Gabor responses' signs. */
  HGPP("HGPP", 1),
  /** Directional binary codes of the 40 Gabor magnitudes. */
  GABOR_DBC("Gabor-DBC", 1),
  /** LGBP and LGXP from one bank. Trained, it is LGB&amp;XP. */
  LGBP_AND_LGXP("LGBP and LGXP", 1);

  private static final int LBP_RADIUS = 6;
  private static final int GABOR_RADIUS = 7;
  private static final int DBC_RADIUS = 7;
  private static final int DBC_STEP = 1;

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

  /** The untrained recogniser. {@link Mbc#train} adds BFLD. */
  public Mbc build() {
    return builder().build();
  }

  /** Its settings, for changing the regions, the matching or BFLD. The face's size is fixed. */
  public MbcBuilder builder() {
    return Mbc.builder(Preset.ONE_STAGE)
        .coder(coder())
        .set(Setting.CAP, cap)
        .dimensions(DIMENSIONS)
        .set(Setting.SKETCH, SKETCH);
  }

  private Coder coder() {
    return switch (this) {
      case LBP -> new LbpCoder(LBP_RADIUS);
      case LGBP -> new GaborCoder(GABOR_RADIUS, 0);
      case LGXP -> new GaborCoder(0, GABOR_RADIUS);
      case HGPP -> new HgppCoder(GABOR_RADIUS);
      case GABOR_DBC -> new DbcCoder(DBC_RADIUS, DBC_STEP);
      case LGBP_AND_LGXP -> new GaborCoder(GABOR_RADIUS, GABOR_RADIUS);
    };
  }
}
