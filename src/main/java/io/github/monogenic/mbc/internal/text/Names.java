package io.github.monogenic.mbc.internal.text;

import io.github.monogenic.mbc.internal.support.Require;
import java.text.Normalizer;

/** People's names: any text, in any script. */
public final class Names {
  private static final int MAX_LENGTH = 1000;
  private static final int ESCAPE_LENGTH = 6;

  private Names() {}

  /**
   * One spelling for all names that look alike. Any run of spaces becomes one plain space, or none
   * at the ends; invisible characters go, unless they are part of the spelling, as joiners can be;
   * and accents are composed, which in the names of macOS's folders they are not. Control
   * characters inside a name stay: they are listed as escapes, and so can be told apart.
   */
  public static String tidy(String name) {
    if (name.chars().allMatch(unit -> unit > ' ' && unit <= '~')) {
      return name;
    }
    String tidy = Normalizer.normalize(name, Normalizer.Form.NFC);
    // Composing can reorder accents, and so leave a joiner where it no longer spells anything.
    for (String before = ""; !tidy.equals(before); ) {
      before = tidy;
      tidy = Normalizer.normalize(visible(before), Normalizer.Form.NFC);
    }
    return tidy;
  }

  /**
   * The name to keep a person under who was stored under this one, perhaps by an earlier release.
   * It never throws, and {@link #canonical} leaves its result as it is. Stored names with the same
   * result are one person. A name that shows nothing is spelt out in Java's escapes, so that its
   * person can be listed and removed.
   */
  public static String stored(String name) {
    String tidy = tidy(name);
    if (!tidy.isEmpty()) {
      return tidy;
    }
    StringBuilder escaped = new StringBuilder();
    name.chars()
        .limit(MAX_LENGTH / ESCAPE_LENGTH)
        .forEach(unit -> escaped.append(String.format("\\u%04x", unit)));
    return name.isEmpty() ? "(blank)" : escaped.toString();
  }

  /** A tidy name, refusing what a gallery cannot hold. */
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

  private static String visible(String name) {
    int[] points =
        name.codePoints().map(point -> Invisibles.isSpace(point) ? ' ' : point).toArray();
    StringBuilder kept = new StringBuilder();
    int last = ' ';
    for (int i = 0, next = 0; i < points.length; i++) {
      while (next < points.length && (next < i || Invisibles.isInvisible(points[next]))) {
        next++;
      }
      boolean keep =
          next == i
              ? points[i] != ' ' || last != ' '
              : Invisibles.spells(last, points[i], next < points.length ? points[next] : ' ');
      if (keep) {
        last = points[i];
        kept.appendCodePoint(last);
      }
    }
    return kept.toString().strip();
  }
}
