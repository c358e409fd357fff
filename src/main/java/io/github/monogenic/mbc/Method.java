package io.github.monogenic.mbc;

import io.github.monogenic.mbc.coding.Component;
import io.github.monogenic.mbc.internal.text.Labels;
import java.util.EnumSet;
import java.util.Set;

/** What is extracted from a face, and how it is scored. */
public enum Method {
  /** Amplitude, phase and orientation codes, by histogram intersection. Needs no training. */
  MBC("mbc"),
  /** Amplitude codes alone. */
  MBC_A("mbc-a"),
  /** Phase codes alone. */
  MBC_P("mbc-p"),
  /** Orientation codes alone. */
  MBC_O("mbc-o"),
  /** Amplitude codes, reduced by BFLD. */
  MBC_A_BFLD("mbc-a+bfld"),
  /** Phase codes, reduced by BFLD. */
  MBC_P_BFLD("mbc-p+bfld"),
  /** Orientation codes, reduced by BFLD. */
  MBC_O_BFLD("mbc-o+bfld"),
  /** All three codes, reduced by BFLD and fused. */
  MBC_F("mbc-f"),
  /** Principal components of local energy and phase, by city-block distance. */
  MONOGENIC_PCA("monogenic-pca");

  private final String label;

  Method(String label) {
    this.label = label;
  }

  /** The method with this label. */
  public static Method named(String label) {
    return Labels.find("method", label, values(), Method::label);
  }

  /** Its name on the command line and in files. */
  public String label() {
    return label;
  }

  /** Whether it must be trained before it can describe a face. */
  public boolean learns() {
    return trained() == this;
  }

  /** The method that training this one gives. */
  Method trained() {
    return switch (this) {
      case MBC -> MBC_F;
      case MBC_A -> MBC_A_BFLD;
      case MBC_P -> MBC_P_BFLD;
      case MBC_O -> MBC_O_BFLD;
      default -> this;
    };
  }

  Set<Component> components() {
    return switch (trained()) {
      case MBC_A_BFLD -> EnumSet.of(Component.AMPLITUDE);
      case MBC_P_BFLD -> EnumSet.of(Component.PHASE);
      case MBC_O_BFLD -> EnumSet.of(Component.ORIENTATION);
      default -> EnumSet.allOf(Component.class);
    };
  }
}
