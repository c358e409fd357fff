package io.github.monogenic.mbc.internal.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NamesTest {
  private static final String JOINER = text(0x200D);
  private static final String NON_JOINER = text(0x200C);

  @ParameterizedTest
  @ValueSource(ints = {' ', 0xA0, 0x2007, 0x2009, 0x202F, 0x2800, 0x3000})
  void anySpaceIsOnePlainSpace(int space) {
    assertThat(Names.canonical("_Ann_ Marie_Lee_".replace("_", text(space))))
        .isEqualTo("Ann Marie Lee");
  }

  @ParameterizedTest
  @ValueSource(
      ints = {
        0xAD, 0x34F, 0x200B, 0x200C, 0x200D, 0x200E, 0x202E, 0x2060, 0x3164, 0xFE0F, 0xFEFF, 0xE0041
      })
  void anInvisibleCharacterMakesNoNewNameAndIsBlankAlone(int invisible) {
    String name = "_Re_" + text(0x301) + "mi _ L_ee _";
    assertThat(Names.canonical(name.replace("_", text(invisible)))).isEqualTo("Rémi Lee");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Names.canonical(text(invisible, 0xA0)))
        .withMessageContaining("blank");
  }

  @Test
  void joinersThatSpellAreKeptOnce() {
    for (String spelling :
        new String[] {
          "علی" + NON_JOINER + "رضا",
          "ශ්" + JOINER + "රී",
          "രാമന്" + JOINER,
          text(0x1F469) + JOINER + text(0x1F52C),
          text(0x1F3F4, 0xE0067, 0xE0062, 0xE0073, 0xE0063, 0xE0074, 0xE007F)
        }) {
      String doubled =
          spelling.replace(JOINER, JOINER + JOINER).replace(NON_JOINER, NON_JOINER + NON_JOINER);
      assertThat(Names.canonical(JOINER + doubled + NON_JOINER)).isEqualTo(spelling);
    }
  }

  @Test
  void aNonJoinerAfterALetterThatNeverJoinsIsDropped() {
    assertThat(Names.canonical("محمد" + NON_JOINER + "رضا")).isEqualTo("محمدرضا");
  }

  @Test
  void everyStoredNameCanBeAskedForAsItIsListed() {
    int[] alphabet = {
      'e', ' ', 0, 0xA0, 0x301, 0x323, 0x34F, 0x627, 0x644, 0x653, 0x915, 0x93C, 0x94D, 0x200B,
      0x200C, 0x200D, 0xFE0F, 0x1F3F4, 0xE0067, 0xE007F
    };
    Random random = new Random(1);
    for (int i = 0; i < 50_000; i++) {
      String name =
          text(random.ints(random.nextInt(8), 0, alphabet.length).map(k -> alphabet[k]).toArray());
      String key = Names.stored(name);
      assertThat(Names.canonical(key)).as("%s", name.codePoints().boxed().toList()).isEqualTo(key);
    }
    assertThat(Names.stored(text(0x200B))).isEqualTo("\\" + "u200b");
  }

  private static String text(int... points) {
    return new String(points, 0, points.length);
  }
}
