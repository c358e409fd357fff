package io.github.monogenic.mbc.internal.text;

import java.lang.Character.UnicodeScript;
import java.util.EnumSet;
import java.util.Set;

/** Characters that show nothing themselves, and the few places where they change what is shown. */
final class Invisibles {
  private static final int NON_JOINER = 0x200C;
  private static final int JOINER = 0x200D;
  private static final int BLANK_BRAILLE = 0x2800;
  private static final int BLACK_FLAG = 0x1F3F4;
  private static final int END_OF_TAGS = 0xE007F;

  /**
   * The first and last of each range of Unicode's default-ignorable code points. Java has no test
   * for them, and a list gives the same names on every runtime.
   */
  private static final int[][] IGNORABLE = {
    {0xAD, 0xAD}, {0x34F, 0x34F}, {0x61C, 0x61C}, {0x115F, 0x1160}, {0x17B4, 0x17B5},
    {0x180B, 0x180F}, {0x200B, 0x200F}, {0x202A, 0x202E}, {0x2060, 0x206F}, {0x3164, 0x3164},
    {0xFE00, 0xFE0F}, {0xFEFF, 0xFEFF}, {0xFFA0, 0xFFA0}, {0xFFF0, 0xFFF8}, {0x1BCA0, 0x1BCA3},
    {0x1D173, 0x1D17A}, {0xE0000, 0xE0FFF}
  };

  /**
   * The Arabic letters that never join the next: forms of alef, dal, reh and waw, and a few more.
   */
  private static final int[][] NEVER_JOIN_NEXT = {
    {0x621, 0x625},
    {0x627, 0x627},
    {0x629, 0x629},
    {0x62F, 0x632},
    {0x648, 0x648},
    {0x671, 0x677},
    {0x688, 0x699},
    {0x6C0, 0x6C0},
    {0x6C3, 0x6CB},
    {0x6D2, 0x6D3},
    {0x6D5, 0x6D5}
  };

  private static final Set<UnicodeScript> CURSIVE =
      EnumSet.of(
          UnicodeScript.ARABIC, UnicodeScript.SYRIAC, UnicodeScript.NKO, UnicodeScript.MONGOLIAN);

  /** Scripts in which a joiner beside a virama chooses the form of a cluster of consonants. */
  private static final int[][] INDIC = {{0x900, 0xDFF}, {0x1000, 0x109F}, {0x1780, 0x17FF}};

  private Invisibles() {}

  /** Whether a character shows as a gap. */
  static boolean isSpace(int point) {
    return Character.isSpaceChar(point) || point == BLANK_BRAILLE;
  }

  /** Whether a character that is not a space shows as nothing. */
  static boolean isInvisible(int point) {
    return within(IGNORABLE, point);
  }

  /**
   * Whether an invisible character is part of a spelling.
   *
   * @param before the last character that was kept, or a space
   * @param after the next character that is not invisible, or a space
   */
  static boolean spells(int before, int point, int after) {
    if (point == JOINER || point == NON_JOINER) {
      return isIndicCluster(before, after)
          || (point == JOINER ? isEmoji(before) && isEmoji(after) : wouldJoin(before, after));
    }
    // Tag letters after a black flag say whose flag it is, such as Scotland's.
    return (isTag(point) && before == BLACK_FLAG)
        || (isTag(before) && (isTag(point) || point == END_OF_TAGS));
  }

  private static boolean isIndicCluster(int before, int after) {
    return within(INDIC, before) && (isVirama(before) || isVirama(after));
  }

  private static boolean isVirama(int point) {
    // From Devanagari to Malayalam, each script's block has its virama in the same place.
    return (point >= 0x94D && point <= 0xD4D && point % 0x80 == 0x4D)
        || point == 0xDCA
        || point == 0x1039
        || point == 0x17D2;
  }

  /** Whether two letters would be written as joined, so that a non-joiner between them shows. */
  private static boolean wouldJoin(int before, int after) {
    return (isCursive(before) || Character.getType(before) == Character.NON_SPACING_MARK)
        && !within(NEVER_JOIN_NEXT, before)
        && isCursive(after);
  }

  private static boolean isCursive(int point) {
    return Character.isLetter(point) && CURSIVE.contains(UnicodeScript.of(point));
  }

  private static boolean isEmoji(int point) {
    return (point >= 0x2190 && point <= 0x2BFF) || (point >= 0x1F000 && point <= 0x1FAFF);
  }

  private static boolean isTag(int point) {
    return point >= 0xE0020 && point < END_OF_TAGS;
  }

  private static boolean within(int[][] ranges, int point) {
    for (int[] range : ranges) {
      if (point >= range[0] && point <= range[1]) {
        return true;
      }
    }
    return false;
  }
}
