package io.github.monogenic.mbc.internal;

import static jdk.incubator.vector.VectorOperators.ADD;
import static jdk.incubator.vector.VectorOperators.ASHR;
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
 * instructions, so they widen by shifts and never change a vector's size.
 */
public final class VectorKernels extends PlainKernels {
  private static final VectorShape SHAPE =
      VectorShape.forBitSize(Math.min(512, VectorShape.preferredShape().vectorBitSize()));
  private static final VectorSpecies<Byte> BYTES = SHAPE.withLanes(byte.class);
  private static final VectorSpecies<Short> SHORTS = SHAPE.withLanes(short.class);
  private static final VectorSpecies<Integer> INTS = SHAPE.withLanes(int.class);
  private static final VectorSpecies<Long> LONGS = SHAPE.withLanes(long.class);
  private static final VectorSpecies<Float> FLOATS = SHAPE.withLanes(float.class);
  private static final int LANES = FLOATS.length();

  @Override
  public void atLeastCentre(float[] values, int[] neighbours, int from, int to, byte[] patterns) {
    int[] less = new int[FLOATS.loopBound(to - from)];
    for (int bit = 0; bit < 8; bit++) {
      shiftInSigns(values, from, from + neighbours[bit], less);
    }
    for (int i = 0; i < less.length; i++) {
      patterns[from + i] = (byte) (~less[i] >>> 24);
    }
    super.atLeastCentre(values, neighbours, from + less.length, to, patterns);
  }

  private static void shiftInSigns(float[] values, int centres, int neighbours, int[] signs) {
    for (int i = 0; i < signs.length; i += LANES) {
      FloatVector.fromArray(FLOATS, values, neighbours + i)
          .sub(FloatVector.fromArray(FLOATS, values, centres + i))
          .add(0f)
          .reinterpretAsInts()
          .and(Integer.MIN_VALUE)
          .or(IntVector.fromArray(INTS, signs, i).lanewise(LSHR, 1))
          .intoArray(signs, i);
    }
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
    for (int entry = 0; entry < out.length; entry++) {
      out[entry] = dot(even, odd, entries, entry * probe.length);
    }
  }

  /** Two products of bytes above -128 add up within a short. */
  private static int dot(short[] even, short[] odd, byte[] entries, int start) {
    IntVector sums = IntVector.zero(INTS);
    for (int i = 0; i < even.length; i += SHORTS.length()) {
      ShortVector pairs = ByteVector.fromArray(BYTES, entries, start + 2 * i).reinterpretAsShorts();
      IntVector products =
          pairs
              .lanewise(LSHL, 8)
              .lanewise(ASHR, 8)
              .mul(ShortVector.fromArray(SHORTS, even, i))
              .add(pairs.lanewise(ASHR, 8).mul(ShortVector.fromArray(SHORTS, odd, i)))
              .reinterpretAsInts();
      sums =
          sums.add(products.lanewise(LSHL, 16).lanewise(ASHR, 16).add(products.lanewise(ASHR, 16)));
    }
    return sums.reduceLanes(ADD);
  }

  @Override
  public void addBitRows(long[] table, int words, int[] rows, long[] lowBits, long[] eights) {
    if (words % LONGS.length() != 0) {
      super.addBitRows(table, words, rows, lowBits, eights);
      return;
    }
    Arrays.fill(lowBits, 0);
    Arrays.fill(eights, 0);
    for (int i = 0; i < rows.length; i += 4) {
      addFourRows(table, words, rows, i, lowBits, eights);
    }
  }

  private static void addFourRows(
      long[] table, int words, int[] rows, int i, long[] lowBits, long[] eights) {
    for (int word = 0; word < words; word += LONGS.length()) {
      LongVector a = LongVector.fromArray(LONGS, table, rows[i] * words + word);
      LongVector b = LongVector.fromArray(LONGS, table, rows[i + 1] * words + word);
      LongVector c = LongVector.fromArray(LONGS, table, rows[i + 2] * words + word);
      LongVector d = LongVector.fromArray(LONGS, table, rows[i + 3] * words + word);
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
