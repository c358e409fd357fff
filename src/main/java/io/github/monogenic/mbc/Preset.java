package io.github.monogenic.mbc;

import io.github.monogenic.mbc.internal.text.Labels;
import java.util.EnumMap;
import java.util.Map;

/**
 * A value for every {@link Setting}. Only {@link #DEFAULT} may change between releases, and no
 * other derives from it.
 */
public enum Preset {
  /** Ours: histograms find candidates, and a second stage decides among them. */
  DEFAULT(
      """
      width=112 height=112 eye-span=0.44 eye-level=0.335 aspect=1.08 square-root=true padding=8
      scales=3 wavelength=4 mu=1.7 sigma-ratio=0.64 amplitude-radius=3 angle-radius=4
      intensity-bits=true split-amplitude=false block-rows=3 block-columns=2 region-rows=4
      region-columns=2 overlap=4 fusion-weight=0.275 cap=1 mirror-weight=0.99 dimensions=64
      ridge=0.3 count-roots=true fold=true sketch=384 taper=0.3 components=50 phase-weight=0.5
      second-stage=true
      """),

  /** Ours without the second stage: trained templates of 0.6 KB, for galleries of millions. */
  ONE_STAGE(
      """
      width=112 height=112 eye-span=0.44 eye-level=0.335 aspect=1.08 square-root=true padding=8
      scales=3 wavelength=4 mu=1.7 sigma-ratio=0.64 amplitude-radius=3 angle-radius=4
      intensity-bits=true split-amplitude=false block-rows=3 block-columns=2 region-rows=4
      region-columns=2 overlap=4 fusion-weight=0.275 cap=1 mirror-weight=0.99 dimensions=64
      ridge=0.3 count-roots=true fold=true sketch=384 taper=0.3 components=50 phase-weight=0.5
      second-stage=false
      """),

  /** The MBC paper's general settings (Section 5.1), with its misprints mended. */
  PAPER(
      """
      width=130 height=150 eye-span=0.44 eye-level=0.335 aspect=1.08 square-root=false padding=0
      scales=3 wavelength=4 mu=1.7 sigma-ratio=0.64 amplitude-radius=3 angle-radius=4
      intensity-bits=true split-amplitude=false block-rows=4 block-columns=4 region-rows=2
      region-columns=2 overlap=0 fusion-weight=0.275 cap=0 mirror-weight=0 dimensions=200
      ridge=0.3 count-roots=false fold=false sketch=0 taper=0 components=50 phase-weight=0.5
      second-stage=false
      """),

  /** The paper's settings for Multi-PIE (Section 5.3). */
  MULTI_PIE(PAPER, "width=82 height=100 aspect=1.22"),
  /** The paper's settings for FERET (Section 5.4). */
  FERET(PAPER, "aspect=1.154 block-rows=5 block-columns=5 fusion-weight=0.45"),
  /** The paper's settings for FRGC 2.0 (Section 5.5). */
  FRGC(PAPER, "width=128 height=168 aspect=1.3125 region-rows=4 region-columns=4"),
  /** The same, with f, fx and fy coded in place of the amplitude, as in its Experiment 4. */
  FRGC_EXP4(FRGC, "split-amplitude=true"),
  /** The paper's settings for PolyU-NIR (Section 5.6), with its doubtful wavelength as printed. */
  NIR(
      PAPER,
      "width=64 height=64 aspect=1 wavelength=0.55 block-rows=2 block-columns=2 dimensions=100");

  /** Monogenic PCA's paper gives no filters, and MBC's are too fine for it. */
  private static final String PCA_FILTERS = "wavelength=16 mu=2";

  private final String text;

  Preset(String text) {
    this.text = text;
  }

  Preset(Preset base, String changes) {
    this(base.text + " " + changes);
  }

  /** The preset with this label. */
  public static Preset named(String label) {
    return Labels.find("preset", label, values(), Preset::label);
  }

  /** Its name on the command line, such as {@code multi-pie}. */
  public String label() {
    return Labels.of(this);
  }

  Map<Setting, Double> valuesFor(Method method) {
    Map<Setting, Double> values = new EnumMap<>(Setting.class);
    String all = method == Method.MONOGENIC_PCA ? text + " " + PCA_FILTERS : text;
    for (String assignment : all.strip().split("\\s+", -1)) {
      String[] parts = assignment.split("=", 2);
      Setting setting = Setting.named(parts[0]);
      values.put(setting, setting.parse(parts[1]));
    }
    return values;
  }
}
