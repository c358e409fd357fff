package io.github.monogenic.mbc.internal.kernels;

import static io.github.monogenic.mbc.internal.kernels.Kernels.PACKED;
import static io.github.monogenic.mbc.internal.kernels.Kernels.PANEL;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** One contract for every implementation, to the bit. */
class KernelsTest {
  /** Enough for the JIT to replace the Vector API's Java fallback with real instructions. */
  private static final int ROUNDS = 3000;

  private final Random random = new Random(1);

  static List<Kernels> kernels() {
    return List.of(new PlainKernels(), KernelChoice.Warm.KERNELS);
  }

  @Test
  void vectorsAreUsedJustWhenTheirModuleIsPresent() {
    boolean present = ModuleLayer.boot().findModule("jdk.incubator.vector").isPresent();
    assertThat(KernelChoice.Warm.KERNELS.getClass().getSimpleName())
        .isEqualTo(present ? "VectorKernels" : "PlainKernels");
  }

  @Test
  void noVectorPassesBetweenMethodsWhereTheJitCouldBoxIt() throws IOException {
    Path sources = Path.of("src/main/vector");
    List<String> names;
    try (Stream<Path> files = Files.walk(sources)) {
      names =
          files
              .map(file -> sources.relativize(file).toString().replace(File.separatorChar, '.'))
              .filter(name -> name.endsWith(".java"))
              .map(name -> name.substring(0, name.length() - ".java".length()))
              .toList();
    }
    assertThat(names).hasSizeGreaterThan(1);
    for (String name : names) {
      JavaClasses classes =
          new ClassFileImporter().importPackages(name.substring(0, name.lastIndexOf('.')));
      assertThat(
              classes.stream()
                  .filter(type -> (type.getName() + "$").startsWith(name + "$"))
                  .flatMap(type -> type.getCodeUnits().stream())
                  .map(unit -> unit.getRawReturnType().getName() + " " + unit.getFullName()))
          .isNotEmpty()
          .noneMatch(signature -> signature.contains("jdk.incubator.vector"));
    }
  }

  @ParameterizedTest
  @MethodSource("kernels")
  void smooth(Kernels kernels) {
    for (int round = 0; round < ROUNDS; round++) {
      int[] values = random.ints(10 + random.nextInt(100), 0, 1 << 16).toArray();
      int[] expected = new int[values.length];
      for (int i = 3; i < values.length - 5; i++) {
        expected[i] = (values[i - 3] + 2 * values[i] + values[i + 5]) / 4;
      }
      int[] found = new int[values.length];
      kernels.smooth(values, -3, 5, 3, values.length - 5, found);
      assertThat(found).isEqualTo(expected);
    }
  }

  @ParameterizedTest
  @MethodSource("kernels")
  void addSigns(Kernels kernels) {
    for (int round = 0; round < ROUNDS; round++) {
      // Small values make ties, and the extremes would overflow first.
      int unit = round % 2 == 0 ? 1 : 0xFFFF / 3;
      int[] values = random.ints(68, 0, 4).map(value -> value * unit).toArray();
      int oddNoise = unit == 1 ? 1 + random.nextInt(4) : 512;
      int evenNoise = unit == 1 ? 1 + random.nextInt(4) : 512;
      int bit = 2 * random.nextInt(8);
      int[] found = random.ints(64).map(old -> old & ~(0x30003 << bit)).toArray();
      int[] expected = found.clone();
      for (int i = 0; i < found.length; i++) {
        int[] line = Arrays.copyOfRange(values, i, i + 5);
        double odd = (double) (line[4] - 2 * line[3] + 2 * line[1] - line[0]) / oddNoise;
        double even =
            (double) (line[4] - 4 * line[3] + 6 * line[2] - 4 * line[1] + line[0]) / evenNoise;
        expected[i] |= (marks(odd, even) | marks(even, odd) << 1) << bit;
      }
      kernels.addSigns(values, 2, new Quadrature(-1, 1, 2, oddNoise, evenNoise), bit, found);
      assertThat(found).isEqualTo(expected);
    }
  }

  private static int marks(double value, double other) {
    return (value > 0 ? 1 : 0) | (Math.abs(value) > Math.max(1, Math.abs(other) / 2) ? 1 << 16 : 0);
  }

  @ParameterizedTest
  @MethodSource("kernels")
  void bestVotes(Kernels kernels) {
    for (int round = 0; round < ROUNDS; round++) {
      int side = 1 + random.nextInt(4);
      int[] handicaps = random.ints((1L + random.nextInt(5)) * Kernels.VOTE_RUN, -99, 99).toArray();
      int[] table = random.ints((side + 3L) * (side + 2) * handicaps.length, -99, 99).toArray();
      int[] expected = new int[side * side];
      Arrays.fill(expected, Integer.MIN_VALUE);
      for (int part = 0; part < expected.length; part++) {
        for (int shift = 0; shift < handicaps.length; shift++) {
          int sum = handicaps[shift];
          for (int near = 0; near < 9; near++) {
            int voter = (part / side + near / 3) * (side + 2) + part % side + near % 3;
            sum += table[voter * handicaps.length + shift];
          }
          expected[part] = Math.max(expected[part], sum);
        }
      }
      int[] found = new int[expected.length];
      kernels.bestVotes(table, side, handicaps, found);
      assertThat(found).isEqualTo(expected);
    }
  }

  @ParameterizedTest
  @MethodSource("kernels")
  void unzip(Kernels kernels) {
    float[] given = {-0f, 0.5f, -0.5f, 0.75f, -3f, 2f};
    float[] kept = {0f, 0f, 0f, 0.75f, -3f, 2f};
    for (int round = 0; round < ROUNDS; round++) {
      int count = 1 + random.nextInt(100);
      float[] pairs = new float[2 * count];
      float[] expected = new float[3 + pairs.length];
      for (int i = 0; i < pairs.length; i++) {
        int choice = random.nextInt(given.length);
        pairs[i] = given[choice];
        expected[3 + i % 2 * count + i / 2] = kept[choice];
      }
      float[] found = new float[expected.length];
      kernels.unzip(pairs, count, 0.5f, found, 3);
      assertThat(found).isEqualTo(expected);
    }
  }

  @ParameterizedTest
  @MethodSource("kernels")
  void atLeastCentre(Kernels kernels) {
    int[] neighbours = {1, -9, -10, -11, -1, 9, 10, 11};
    float[] choices = {-0f, 0f, 1f, Math.nextUp(1f), -3f, Float.MAX_VALUE, -Float.MAX_VALUE};
    for (int round = 0; round < ROUNDS; round++) {
      float[] values = new float[22 + random.nextInt(700)];
      for (int i = 0; i < values.length; i++) {
        values[i] = choices[random.nextInt(choices.length)];
      }
      byte[] expected = new byte[values.length];
      for (int i = 11; i < values.length - 11; i++) {
        for (int bit = 0; bit < 8; bit++) {
          expected[i] |= (byte) (values[i + neighbours[bit]] >= values[i] ? 1 << bit : 0);
        }
      }
      byte[] found = new byte[values.length];
      kernels.atLeastCentre(values, neighbours, 11, values.length - 11, found);
      assertThat(found).isEqualTo(expected);
    }
  }

  @ParameterizedTest
  @MethodSource("kernels")
  void joinBytes(Kernels kernels) {
    for (int round = 0; round < ROUNDS; round++) {
      int width = 1 + random.nextInt(100);
      int mask = (1 << random.nextInt(8, 17)) - 1;
      byte[] low = new byte[5 + 3 * (width + 2)];
      byte[] high = low.clone();
      random.nextBytes(low);
      random.nextBytes(high);
      char[] expected = new char[3 * width];
      for (int i = 0; i < expected.length; i++) {
        int at = 5 + i / width * (width + 2) + i % width;
        expected[i] =
            (char) ((256 * Byte.toUnsignedInt(high[at]) + Byte.toUnsignedInt(low[at])) & mask);
      }
      char[] found = new char[expected.length];
      kernels.joinBytes(low, high, 5, width + 2, width, mask, found);
      assertThat(found).isEqualTo(expected);
    }
  }

  @ParameterizedTest
  @MethodSource("kernels")
  void rowSums(Kernels kernels) {
    int[] packed = random.ints(20L * PACKED).toArray();
    float[] panel = new float[20 * PANEL];
    for (int i = 0; i < panel.length; i++) {
      panel[i] = (byte) (packed[i / PANEL * PACKED + i % PACKED] >> (i % PANEL / PACKED * 8));
    }
    for (int round = 0; round < ROUNDS; round++) {
      int[] rows = random.ints(random.nextInt(300), 0, 20).toArray();
      float[] weights = new float[rows.length];
      float[] expected = new float[3 + PANEL];
      for (int i = 0; i < rows.length; i++) {
        weights[i] = (float) random.nextGaussian();
        for (int j = 0; j < PANEL; j++) {
          expected[3 + j] += weights[i] * panel[rows[i] * PANEL + j];
        }
      }
      float[] found = new float[expected.length];
      kernels.sumRows(panel, rows, weights, found, 3);
      assertThat(found).isEqualTo(expected);
      kernels.sumPackedRows(packed, rows, weights, found, 3);
      assertThat(found).isEqualTo(expected);
    }
  }

  @ParameterizedTest
  @MethodSource("kernels")
  void dots(Kernels kernels) {
    for (int round = 0; round < ROUNDS; round++) {
      byte[] probe = extremeBytes(64 * (1 + random.nextInt(4)));
      int[] expected = new int[random.nextInt(12)];
      byte[] entries = extremeBytes(probe.length * expected.length);
      for (int i = 0; i < entries.length; i++) {
        expected[i / probe.length] += entries[i] * probe[i % probe.length];
      }
      int[] found = new int[expected.length];
      kernels.dots(probe, entries, found);
      assertThat(found).isEqualTo(expected);
    }
  }

  @ParameterizedTest
  @MethodSource("kernels")
  void theLongestDotDoesNotOverflow(Kernels kernels) {
    byte[] longest = new byte[Kernels.MAX_DOT_LENGTH];
    Arrays.fill(longest, (byte) -127);
    int[] found = new int[1];
    kernels.dots(longest, longest, found);
    assertThat((long) found[0]).isEqualTo(127L * 127 * longest.length);
  }

  @ParameterizedTest
  @MethodSource("kernels")
  void bitRows(Kernels kernels) {
    for (int round = 0; round < ROUNDS; round++) {
      int words = 1 << random.nextInt(5);
      long[] table = random.longs(10L * words).toArray();
      int[] rows = random.ints(8L * random.nextInt(40), 0, 10).map(row -> row * words).toArray();
      long[] low = new long[3 * words];
      long[] eights = new long[rows.length / 8 * words];
      kernels.addBitRows(table, words, rows, low, eights);
      long[] once = low.clone();
      kernels.addBitRows(table, words, new int[0], low, new long[0]);
      assertThat(low).as("the sums so far").isEqualTo(once);
      int word = random.nextInt(words);
      int bit = random.nextInt(64);
      long found = 0;
      for (int plane = 0; plane < 3; plane++) {
        found += (low[plane * words + word] >>> bit & 1) << plane;
      }
      for (int at = word; at < eights.length; at += words) {
        found += 8 * (eights[at] >>> bit & 1);
      }
      assertThat(found)
          .isEqualTo(Arrays.stream(rows).mapToLong(r -> table[r + word] >>> bit & 1).sum());
    }
  }

  private byte[] extremeBytes(int length) {
    byte[] bytes = new byte[length];
    for (int i = 0; i < length; i++) {
      bytes[i] = (byte) Math.max(-127, Math.min(127, random.nextInt(500) - 250));
    }
    return bytes;
  }
}
