package io.github.monogenic.mbc;

import io.github.monogenic.mbc.internal.Require;
import java.text.Normalizer;

/** People's names: any text, in any script. */
final class Names {
  private static final int MAX_LENGTH = 1000;

  private Names() {}

  /** One spelling for a name, whether its accents come composed (typed) or not (macOS folders). */
  static String canonical(String name) {
    if (name.isBlank()) {
      throw new IllegalArgumentException("a person's name must not be blank");
    }
    Require.inRange("the length of a person's name", name.length(), 1, MAX_LENGTH);
    if (name.codePoints().anyMatch(point -> Character.getType(point) == Character.SURROGATE)) {
      throw new IllegalArgumentException("the name '" + name + "' holds half of a character");
    }
    return Normalizer.normalize(name, Normalizer.Form.NFC);
  }
}
