package io.github.monogenic.mbc.internal.decode;

import java.io.IOException;

/** Why a file is not read, in words for its user. {@link ImageFile} adds the file's name. */
final class Refusal extends IOException {
  static final String CUT_SHORT = "cut short: the file ends before the image does";

  private static final long serialVersionUID = 1;

  Refusal(String cause) {
    super(cause);
  }

  /** For a sound file with a feature that no decoder of ours has. */
  static Refusal unsupported(String feature) {
    return new Refusal(feature + " is unsupported; save the image as an ordinary JPEG or PNG");
  }
}
