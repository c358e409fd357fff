package io.github.monogenic.mbc.internal.kernels;

import static jdk.incubator.vector.VectorOperators.ADD;
import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.B2S;
import static jdk.incubator.vector.VectorOperators.GT;
import static jdk.incubator.vector.VectorOperators.I2F;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.MAX;
import static jdk.incubator.vector.VectorOperators.XOR;

import jdk.incubator.vector.ByteVector;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.ShortVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorShape;
import jdk.incubator.vector.VectorShuffle;
import jdk.incubator.vector.VectorSpecies;

/**
 * The kernels on the Vector API. They keep to operations that JDK 17 compiles to single
 * instructions.
 *
 * <p>No vector passes to or from a method here. The JIT may compile a caller before such a helper
 * has a profile, leave it out of line, and so box every vector for good: seven times slower.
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
  private static final VectorSpecies<Integer> VOTES =
      INTS.length() > VOTE_RUN ? IntVector.SPECIES_256 : INTS;
  private static final int LANES = FLOATS.length();

  /** The values that a kernel of several passes takes at a time, to keep them in the cache. */
  private static final int RUN = 256;

  private static final VectorShuffle<Float> EVEN_THEN_ODD =
      FLOATS.shuffleFromOp(i -> 2 * i % LANES + 2 * i / LANES);
  private static final VectorShuffle<Float> ODD_THEN_EVEN =
      FLOATS.shuffleFromOp(i -> 2 * i % LANES + 1 - 2 * i / LANES);
  private static final VectorShuffle<Float> SWAP_HALVES =
      FLOATS.shuffleFromOp(i -> (i + LANES / 2) % LANES);
  private static final VectorMask<Float> UPPER_HALF = FLOATS.indexInRange(0, LANES / 2).not();

  @Override
  public void unzip(float[] pairs, int count, float noise, float[] out, int at) {
    if (count < LANES) {
      super.unzip(pairs, count, noise, out, at);
      return;
    }
    for (int next = 0; next < count; next += LANES) {
      int i = Math.min(next, count - LANES);
      FloatVector zero = FloatVector.zero(FLOATS);
      FloatVector low = FloatVector.fromArray(FLOATS, pairs, 2 * i);
      FloatVector high = FloatVector.fromArray(FLOATS, pairs, 2 * i + LANES);
      low = zero.blend(low, low.abs().compare(GT, noise)).rearrange(EVEN_THEN_ODD);
      high = zero.blend(high, high.abs().compare(GT, noise)).rearrange(ODD_THEN_EVEN);
      low.blend(high, UPPER_HALF).intoArray(out, at + i);
      high.blend(low, UPPER_HALF).rearrange(SWAP_HALVES).intoArray(out, at + count + i);
    }
  }

  @Override
  public void atLeastCentre(float[] values, int[] neighbours, int from, int to, byte[] patterns) {
    if (to - from < RUN) {
      super.atLeastCentre(values, neighbours, from, to, patterns);
      return;
    }
    int[] less = new int[RUN];
    for (int next = from; next < to; next += RUN) {
      int start = Math.min(next, to - RUN);
      for (int bit = 0; bit < 8; bit += 2) {
        shiftInSigns(values, start, neighbours[bit], neighbours[bit + 1], less);
      }
      for (int i = 0; i < RUN; i++) {
        patterns[start + i] = (byte) (~less[i] >>> 24);
      }
    }
  }

  private static void shiftInSigns(float[] values, int from, int first, int second, int[] signs) {
    for (int i = 0; i < signs.length; i += LANES) {
      FloatVector centres = FloatVector.fromArray(FLOATS, values, from + i);
      FloatVector a = FloatVector.fromArray(FLOATS, values, from + i + first).sub(centres).add(0f);
      FloatVector b = FloatVector.fromArray(FLOATS, values, from + i + second).sub(centres).add(0f);
      IntVector.fromArray(INTS, signs, i)
          .lanewise(LSHR, 1)
          .or(a.reinterpretAsInts().and(Integer.MIN_VALUE))
          .lanewise(LSHR, 1)
          .or(b.reinterpretAsInts().and(Integer.MIN_VALUE))
          .intoArray(signs, i);
    }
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
        ByteVector lows = ByteVector.fromArray(HALF_BYTES, low, from + x);
        ByteVector highs = ByteVector.fromArray(HALF_BYTES, high, from + x);
        ((ShortVector) highs.convertShape(B2S, SHORTS, 0))
            .lanewise(LSHL, 8)
            .or(((ShortVector) lows.convertShape(B2S, SHORTS, 0)).and((short) 0xFF))
            .and((short) mask)
            .intoCharArray(codes, to + x);
      }
    }
  }

  @Override
  public void smooth(int[] values, int before, int after, int from, int to, int[] out) {
    int end = from + INTS.loopBound(to - from);
    for (int i = from; i < end; i += LANES) {
      IntVector middle = IntVector.fromArray(INTS, values, i);
      IntVector.fromArray(INTS, values, i + before)
          .add(IntVector.fromArray(INTS, values, i + after))
          .add(middle.add(middle))
          .lanewise(ASHR, 2)
          .intoArray(out, i);
    }
    super.smooth(values, before, after, end, to, out);
  }

  @Override
  public void addSigns(int[] values, int first, Quadrature pair, int bit, int[] bits) {
    int before = first + pair.before();
    int after = first + pair.after();
    int far = pair.far();
    IntVector oddNoise = IntVector.broadcast(INTS, pair.oddNoise());
    IntVector evenNoise = IntVector.broadcast(INTS, pair.evenNoise());
    IntVector floor = oddNoise.mul(evenNoise);
    for (int i = 0; i < bits.length; i += LANES) {
      IntVector a = IntVector.fromArray(INTS, values, first - far + i);
      IntVector b = IntVector.fromArray(INTS, values, before + i);
      IntVector c = IntVector.fromArray(INTS, values, first + i);
      IntVector d = IntVector.fromArray(INTS, values, after + i);
      IntVector e = IntVector.fromArray(INTS, values, first + far + i);
      IntVector minusOdd = d.sub(b).lanewise(LSHL, 1).add(a).sub(e).mul(evenNoise);
      IntVector minusEven = d.add(b).lanewise(LSHL, 2).sub(a).sub(e).sub(c.mul(6)).mul(oddNoise);
      IntVector oddSize = minusOdd.abs();
      IntVector evenSize = minusEven.abs();
      IntVector oddCounts = evenSize.lanewise(ASHR, 1).max(floor).sub(oddSize).lanewise(LSHR, 31);
      IntVector evenCounts = oddSize.lanewise(ASHR, 1).max(floor).sub(evenSize).lanewise(LSHR, 31);
      IntVector odd = oddCounts.lanewise(LSHL, 16).or(minusOdd.lanewise(LSHR, 31));
      IntVector even = evenCounts.lanewise(LSHL, 16).or(minusEven.lanewise(LSHR, 31));
      odd.add(even)
          .add(even)
          .lanewise(LSHL, bit)
          .or(IntVector.fromArray(INTS, bits, i))
          .intoArray(bits, i);
    }
  }

  @Override
  public void bestVotes(int[] table, int side, int[] handicaps, int[] best) {
    int run = handicaps.length;
    int down = (side + 2) * run;
    int sums = (side + 2) * down;
    for (int row = 0; row < side; row++) {
      addThreeRows(table, row * down, down, sums);
      for (int column = 0; column < side; column++) {
        best[row * side + column] = bestOfThree(table, sums + column * run, handicaps);
      }
    }
  }

  private static void addThreeRows(int[] table, int at, int down, int sums) {
    for (int i = 0; i < down; i += VOTES.length()) {
      IntVector.fromArray(VOTES, table, at + i)
          .add(IntVector.fromArray(VOTES, table, at + down + i))
          .add(IntVector.fromArray(VOTES, table, at + 2 * down + i))
          .intoArray(table, sums + i);
    }
  }

  private static int bestOfThree(int[] columns, int at, int[] handicaps) {
    int run = handicaps.length;
    IntVector most = IntVector.broadcast(VOTES, Integer.MIN_VALUE);
    for (int i = 0; i < run; i += VOTES.length()) {
      most =
          IntVector.fromArray(VOTES, handicaps, i)
              .add(IntVector.fromArray(VOTES, columns, at + i))
              .add(IntVector.fromArray(VOTES, columns, at + run + i))
              .add(IntVector.fromArray(VOTES, columns, at + 2 * run + i))
              .max(most);
    }
    return most.reduceLanes(MAX);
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
  void addPacked(int[] panel, int[] rows, float[] weights, int from, int to, float[] out, int at) {
    for (int j = 0; j < PACKED; j += LANES) {
      FloatVector a = FloatVector.fromArray(FLOATS, out, at + j);
      FloatVector b = FloatVector.fromArray(FLOATS, out, at + j + PACKED);
      FloatVector c = FloatVector.fromArray(FLOATS, out, at + j + 2 * PACKED);
      FloatVector d = FloatVector.fromArray(FLOATS, out, at + j + 3 * PACKED);
      for (int i = from; i < to; i++) {
        IntVector four = IntVector.fromArray(INTS, panel, rows[i] * PACKED + j);
        FloatVector weight = FloatVector.broadcast(FLOATS, weights[i]);
        a = a.add(weight.mul(four.lanewise(LSHL, 24).lanewise(ASHR, 24).convert(I2F, 0)));
        b = b.add(weight.mul(four.lanewise(LSHL, 16).lanewise(ASHR, 24).convert(I2F, 0)));
        c = c.add(weight.mul(four.lanewise(LSHL, 8).lanewise(ASHR, 24).convert(I2F, 0)));
        d = d.add(weight.mul(four.lanewise(ASHR, 24).convert(I2F, 0)));
      }
      a.intoArray(out, at + j);
      b.intoArray(out, at + j + PACKED);
      c.intoArray(out, at + j + 2 * PACKED);
      d.intoArray(out, at + j + 3 * PACKED);
    }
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
      ShortVector pairsA =
          ByteVector.fromArray(BYTES, entries, startA + 2 * i).reinterpretAsShorts();
      ShortVector pairsB =
          ByteVector.fromArray(BYTES, entries, startB + 2 * i).reinterpretAsShorts();
      // Two products of bytes above -128 add up within a short.
      ShortVector lowA = pairsA.lanewise(LSHL, 8).lanewise(ASHR, 8).mul(evens);
      ShortVector lowB = pairsB.lanewise(LSHL, 8).lanewise(ASHR, 8).mul(evens);
      IntVector twoA = lowA.add(pairsA.lanewise(ASHR, 8).mul(odds)).reinterpretAsInts();
      IntVector twoB = lowB.add(pairsB.lanewise(ASHR, 8).mul(odds)).reinterpretAsInts();
      sumsA = sumsA.add(twoA.lanewise(LSHL, 16).lanewise(ASHR, 16).add(twoA.lanewise(ASHR, 16)));
      sumsB = sumsB.add(twoB.lanewise(LSHL, 16).lanewise(ASHR, 16).add(twoB.lanewise(ASHR, 16)));
    }
    out[a] = sumsA.reduceLanes(ADD);
    out[b] = sumsB.reduceLanes(ADD);
  }

  @Override
  void addColumns(
      long[] table, int words, int[] rows, int from, int to, long[] lowBits, long[] eights) {
    if (words % LONGS.length() != 0) {
      super.addColumns(table, words, rows, from, to, lowBits, eights);
      return;
    }
    for (int word = 0; word < words; word += LONGS.length()) {
      addLanes(table, words, word, rows, from, to, lowBits, eights);
    }
  }

  private static void addLanes(
      long[] table,
      int words,
      int word,
      int[] rows,
      int from,
      int to,
      long[] lowBits,
      long[] eights) {
    LongVector ones = LongVector.fromArray(LONGS, lowBits, word);
    LongVector twos = LongVector.fromArray(LONGS, lowBits, words + word);
    LongVector fours = LongVector.fromArray(LONGS, lowBits, 2 * words + word);
    LongVector before = LongVector.zero(LONGS);
    for (int i = from; i < to; i += 4) {
      LongVector a = LongVector.fromArray(LONGS, table, rows[i] + word);
      LongVector b = LongVector.fromArray(LONGS, table, rows[i + 1] + word);
      LongVector c = LongVector.fromArray(LONGS, table, rows[i + 2] + word);
      LongVector d = LongVector.fromArray(LONGS, table, rows[i + 3] + word);
      LongVector ab = a.lanewise(XOR, b);
      LongVector cd = c.lanewise(XOR, d);
      LongVector first = a.and(b).or(ab.and(ones));
      ones = ones.lanewise(XOR, ab);
      LongVector second = c.and(d).or(cd.and(ones));
      ones = ones.lanewise(XOR, cd);
      LongVector either = first.lanewise(XOR, second);
      LongVector four = first.and(second).or(either.and(twos));
      twos = twos.lanewise(XOR, either);
      LongVector carry = fours.and(four);
      fours = fours.lanewise(XOR, four);
      // The second four of each eight overwrites the first's carry with that of both.
      carry.or(before).intoArray(eights, (i >> 3) * words + word);
      before = carry;
    }
    ones.intoArray(lowBits, word);
    twos.intoArray(lowBits, words + word);
    fours.intoArray(lowBits, 2 * words + word);
  }
}
