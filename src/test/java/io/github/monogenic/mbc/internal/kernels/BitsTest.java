package io.github.monogenic.mbc.internal.kernels;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.BitSet;
import java.util.Random;
import org.junit.jupiter.api.Test;

class BitsTest {
  @Test
  void positionsAreThoseOfABitSet() {
    Random random = new Random(3);
    for (int round = 0; round < 500; round++) {
      long[] words = new long[6];
      for (int i = 0; i < words.length; i++) {
        long[] kinds = {0, -1, random.nextLong(), 0xFFL << random.nextInt(64)};
        words[i] = kinds[random.nextInt(kinds.length)];
      }
      int from = random.nextInt(4);
      int to = random.nextInt(from, 7);
      BitSet range = BitSet.valueOf(words).get(from * Long.SIZE, to * Long.SIZE);

      assertThat(Bits.positions(words, from, to, 5))
          .isEqualTo(range.stream().map(bit -> bit + 5).toArray());
    }
  }
}
