package io.github.monogenic.mbc.internal.text;

import io.github.monogenic.mbc.internal.support.Require;
import java.text.Normalizer;

/** People's names: any text, in any script. */
public final class Names {
  private static final int MAX_LENGTH = 1000;

  private Names() {}

  /**
   * One spelling for a name: without spaces around it, and with its accents composed, as they are
   * typed and macOS's folders do not have them.
   */
  public static String tidy(String name) {
    return Normalizer.normalize(name.strip(), Normalizer.Form.NFC);
  }

  /** The same, refusing what a gallery cannot hold. */
  public static String canonical(String name) {
    String tidy = tidy(name);
    if (tidy.isEmpty()) {
      throw new IllegalArgumentException("a person's name must not be blank");
    }
    Require.inRange("the length of a person's name", tidy.length(), 1, MAX_LENGTH);
    if (tidy.codePoints().anyMatch(point -> Character.getType(point) == Character.SURROGATE)) {
      throw new IllegalArgumentException("the name '" + tidy + "' holds half of a character");
    }
    return tidy;
  }
}
