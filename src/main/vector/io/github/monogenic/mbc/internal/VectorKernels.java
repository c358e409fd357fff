package io.github.monogenic.mbc.internal;

import static jdk.incubator.vector.VectorOperators.ADD;
import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.B2S;
import static jdk.incubator.vector.VectorOperators.I2F;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.XOR;

import java.util.Arrays;
import jdk.incubator.vector.ByteVector;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.ShortVector;
import jdk.incubator.vector.VectorShape;
import jdk.incubator.vector.VectorSpecies;

/**
 * The kernels on the Vector API. They keep to operations that JDK 17 compiles to single
 * instructions.
 */
final class VectorKernels extends PlainKernels {
  private static final VectorShape SHAPE =
      VectorShape.forBitSize(Math.min(512, VectorShape.preferredShape().vectorBitSize()));
  private static final VectorSpecies<Byte> BYTES = SHAPE.withLanes(byte.class);
  private static final VectorSpecies<Byte> HALF_BYTES =
      VectorShape.forBitSize(SHAPE.vectorBitSize() / 2).withLanes(byte.class);
  private static final VectorSpecies<Short> SHORTS = SHAPE.withLanes(short.class);
  private static final VectorSpecies<Integer> INTS = SHAPE.withLanes(int.class);
  private static final VectorSpecies<Long> LONGS = SHAPE.withLanes(long.class);
  private static final VectorSpecies<Float> FLOATS = SHAPE.withLanes(float.class);
  private static final int LANES = FLOATS.length();
  private static final int AHEAD = 128;

  /**
   * Java has no prefetch, but a tight loop of loads lets their cache misses overlap. Their result
   * goes here, so that the compiler keeps them.
   */
  @SuppressWarnings("UnusedVariable")
  private long sink;

  @Override
  public void atLeastCentre(float[] values, int[] neighbours, int from, int to, byte[] patterns) {
    int[] less = new int[FLOATS.loopBound(to - from)];
    for (int bit = 0; bit < 8; bit += 4) {
      shiftInSigns(values, from, Arrays.copyOfRange(neighbours, bit, bit + 4), less);
    }
    for (int i = 0; i < less.length; i++) {
      patterns[from + i] = (byte) (~less[i] >>> 24);
    }
    super.atLeastCentre(values, neighbours, from + less.length, to, patterns);
  }

  private static void shiftInSigns(float[] values, int from, int[] four, int[] signs) {
    int a = from + four[0];
    int b = from + four[1];
    int c = from + four[2];
    int d = from + four[3];
    for (int i = 0; i < signs.length; i += LANES) {
      FloatVector centres = FloatVector.fromArray(FLOATS, values, from + i);
      IntVector bits = IntVector.fromArray(INTS, signs, i).lanewise(LSHR, 1);
      bits = bits.or(sign(values, a + i, centres)).lanewise(LSHR, 1);
      bits = bits.or(sign(values, b + i, centres)).lanewise(LSHR, 1);
      bits = bits.or(sign(values, c + i, centres)).lanewise(LSHR, 1);
      bits.or(sign(values, d + i, centres)).intoArray(signs, i);
    }
  }

  private static IntVector sign(float[] values, int at, FloatVector centres) {
    FloatVector difference = FloatVector.fromArray(FLOATS, values, at).sub(centres).add(0f);
    return difference.reinterpretAsInts().and(Integer.MIN_VALUE);
  }

  @Override
  public void joinBytes(
      byte[] low, byte[] high, int first, int stride, int width, int mask, char[] codes) {
    if (width < SHORTS.length()) {
      super.joinBytes(low, high, first, stride, width, mask, codes);
      return;
    }
    for (int from = first, to = 0; to < codes.length; from += stride, to += width) {
      for (int next = 0; next < width; next += SHORTS.length()) {
        int x = Math.min(next, width - SHORTS.length());
        widen(high, from + x)
            .lanewise(LSHL, 8)
            .or(widen(low, from + x).and((short) 0xFF))
            .and((short) mask)
            .intoCharArray(codes, to + x);
      }
    }
  }

  private static ShortVector widen(byte[] bytes, int at) {
    return (ShortVector) ByteVector.fromArray(HALF_BYTES, bytes, at).convertShape(B2S, SHORTS, 0);
  }

  @Override
  public void sumRows(float[] panel, int[] rows, float[] weights, float[] out, int at) {
    for (int j = 0; j < PANEL; j += 4 * LANES) {
      FloatVector a = FloatVector.zero(FLOATS);
      FloatVector b = a;
      FloatVector c = a;
      FloatVector d = a;
      for (int i = 0; i < rows.length; i++) {
        int row = rows[i] * PANEL + j;
        FloatVector weight = FloatVector.broadcast(FLOATS, weights[i]);
        a = a.add(FloatVector.fromArray(FLOATS, panel, row).mul(weight));
        b = b.add(FloatVector.fromArray(FLOATS, panel, row + LANES).mul(weight));
        c = c.add(FloatVector.fromArray(FLOATS, panel, row + 2 * LANES).mul(weight));
        d = d.add(FloatVector.fromArray(FLOATS, panel, row + 3 * LANES).mul(weight));
      }
      a.intoArray(out, at + j);
      b.intoArray(out, at + j + LANES);
      c.intoArray(out, at + j + 2 * LANES);
      d.intoArray(out, at + j + 3 * LANES);
    }
  }

  @Override
  public void sumPackedRows(int[] panel, int[] rows, float[] weights, float[] out, int at) {
    int fetched = 0;
    for (int row : rows) {
      fetched ^= panel[row * PACKED] ^ panel[row * PACKED + PACKED - 1];
    }
    sink = fetched;
    for (int j = 0; j < PACKED; j += LANES) {
      FloatVector a = FloatVector.zero(FLOATS);
      FloatVector b = a;
      FloatVector c = a;
      FloatVector d = a;
      for (int i = 0; i < rows.length; i++) {
        IntVector four = IntVector.fromArray(INTS, panel, rows[i] * PACKED + j);
        FloatVector weight = FloatVector.broadcast(FLOATS, weights[i]);
        a = a.add(topByte(four.lanewise(LSHL, 24)).mul(weight));
        b = b.add(topByte(four.lanewise(LSHL, 16)).mul(weight));
        c = c.add(topByte(four.lanewise(LSHL, 8)).mul(weight));
        d = d.add(topByte(four).mul(weight));
      }
      a.intoArray(out, at + j);
      b.intoArray(out, at + j + PACKED);
      c.intoArray(out, at + j + 2 * PACKED);
      d.intoArray(out, at + j + 3 * PACKED);
    }
  }

  private static FloatVector topByte(IntVector ints) {
    return (FloatVector) ints.lanewise(ASHR, 24).convert(I2F, 0);
  }

  @Override
  public void dots(byte[] probe, byte[] entries, int[] out) {
    short[] even = new short[probe.length / 2];
    short[] odd = new short[even.length];
    for (int i = 0; i < even.length; i++) {
      even[i] = probe[2 * i];
      odd[i] = probe[2 * i + 1];
    }
    // Two streams, far apart, keep more of memory's latency in flight than one.
    int half = out.length / 2;
    for (int entry = 0; entry < out.length - half; entry++) {
      twoDots(even, odd, entries, entry, entry + half, out);
    }
  }

  private static void twoDots(short[] even, short[] odd, byte[] entries, int a, int b, int[] out) {
    IntVector sumsA = IntVector.zero(INTS);
    IntVector sumsB = sumsA;
    int startA = 2 * a * even.length;
    int startB = 2 * b * even.length;
    for (int i = 0; i < even.length; i += SHORTS.length()) {
      ShortVector evens = ShortVector.fromArray(SHORTS, even, i);
      ShortVector odds = ShortVector.fromArray(SHORTS, odd, i);
      sumsA = sumsA.add(products(entries, startA + 2 * i, evens, odds));
      sumsB = sumsB.add(products(entries, startB + 2 * i, evens, odds));
    }
    out[a] = sumsA.reduceLanes(ADD);
    out[b] = sumsB.reduceLanes(ADD);
  }

  /** Two products of bytes above -128 add up within a short. */
  private static IntVector products(byte[] entries, int at, ShortVector evens, ShortVector odds) {
    ShortVector pairs = ByteVector.fromArray(BYTES, entries, at).reinterpretAsShorts();
    ShortVector low = pairs.lanewise(LSHL, 8).lanewise(ASHR, 8).mul(evens);
    IntVector sums = low.add(pairs.lanewise(ASHR, 8).mul(odds)).reinterpretAsInts();
    return sums.lanewise(LSHL, 16).lanewise(ASHR, 16).add(sums.lanewise(ASHR, 16));
  }

  @Override
  public void addBitRows(long[] table, int words, int[] rows, long[] lowBits, long[] eights) {
    if (words % LONGS.length() != 0) {
      super.addBitRows(table, words, rows, lowBits, eights);
      return;
    }
    Arrays.fill(lowBits, 0);
    Arrays.fill(eights, 0);
    long fetched = 0;
    for (int i = 0; i < rows.length; i += 4) {
      if (i % AHEAD == 0) {
        fetched ^= fetch(table, words, rows, i);
      }
      addFourRows(table, words, rows, i, lowBits, eights);
    }
    sink = fetched;
  }

  private static long fetch(long[] table, int words, int[] rows, int from) {
    long any = 0;
    for (int i = from; i < Math.min(rows.length, from + AHEAD); i++) {
      any ^= table[rows[i]] ^ table[rows[i] + words - 1];
    }
    return any;
  }

  private static void addFourRows(
      long[] table, int words, int[] rows, int i, long[] lowBits, long[] eights) {
    for (int word = 0; word < words; word += LONGS.length()) {
      LongVector a = LongVector.fromArray(LONGS, table, rows[i] + word);
      LongVector b = LongVector.fromArray(LONGS, table, rows[i + 1] + word);
      LongVector c = LongVector.fromArray(LONGS, table, rows[i + 2] + word);
      LongVector d = LongVector.fromArray(LONGS, table, rows[i + 3] + word);
      LongVector ones = LongVector.fromArray(LONGS, lowBits, word);
      LongVector twos = LongVector.fromArray(LONGS, lowBits, words + word);
      LongVector fours = LongVector.fromArray(LONGS, lowBits, 2 * words + word);
      LongVector ab = a.lanewise(XOR, b);
      LongVector cd = c.lanewise(XOR, d);
      LongVector first = a.and(b).or(ab.and(ones));
      ones = ones.lanewise(XOR, ab);
      LongVector second = c.and(d).or(cd.and(ones));
      LongVector either = first.lanewise(XOR, second);
      LongVector four = first.and(second).or(either.and(twos));
      int carries = i / 8 * words + word;
      ones.lanewise(XOR, cd).intoArray(lowBits, word);
      twos.lanewise(XOR, either).intoArray(lowBits, words + word);
      fours.lanewise(XOR, four).intoArray(lowBits, 2 * words + word);
      fours.and(four).or(LongVector.fromArray(LONGS, eights, carries)).intoArray(eights, carries);
    }
  }
}
