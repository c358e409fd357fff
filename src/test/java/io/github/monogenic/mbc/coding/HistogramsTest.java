package io.github.monogenic.mbc.coding;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.monogenic.mbc.LiteralMbc;
import io.github.monogenic.mbc.image.GrayImage;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HistogramsTest {
  private static final List<Channel> COLUMNS = List.of(new Channel("x", 1, 6, 1, code -> code));

  @Test
  void regionsAndTheirOverlapWorkedByHand() {
    HistogramLayout layout = HistogramLayout.of(COLUMNS, new Grid(2, 2, 1, 1, 1));
    Histograms counts = layout.count(List.of(CodeMap.of(7, 5, 6, (x, y) -> x)));
    // Columns 0 to 3 and 4 to 6, each with one more of the other's; rows 0 to 2, then 3 and 4.
    assertThat(counts.bins(0)).containsExactly(0, 1, 2, 3, 4);
    assertThat(counts.counts(0)).containsOnly(3);
    assertThat(counts.bins(3)).containsExactly(3, 4, 5, 6);
    assertThat(counts.counts(3)).containsOnly(2);
  }

  @ParameterizedTest
  @CsvSource({"2,true,false", "3,true,true", "2,false,false"})
  void theMirrorImagesCountsAreAPermutation(int blockColumns, boolean bits, boolean split) {
    Coder coder = CodesTest.coder(36, 30, 4, new CodeRules(3, 4, bits, split));
    HistogramLayout layout =
        HistogramLayout.of(coder.channels(), new Grid(2, blockColumns, 2, 2, 2));
    GrayImage face = LiteralMbc.noise(36, 30, 5);
    float[] flipped = new float[36 * 30];
    for (int i = 0; i < flipped.length; i++) {
      flipped[i] = face.at(35 - i % 36, i / 36);
    }
    int[][] direct = dense(layout, coder.code(face));
    int[][] mirrored = dense(layout, coder.code(GrayImage.of(36, 30, flipped)));

    int[] mirror = layout.mirror();
    int[] directBins = flat(direct);
    int[] permuted = new int[mirror.length];
    for (int bin = 0; bin < mirror.length; bin++) {
      permuted[mirror[bin]] = directBins[bin];
    }
    assertThat(permuted).isEqualTo(flat(mirrored));

    int[][] folded = dense(layout.folded(), coder.code(face));
    int kept = (blockColumns + 1) / 2;
    assertThat(folded.length).isEqualTo(3 * 2 * kept);
    for (int block = 0; block < folded.length; block++) {
      int whole = block / kept * blockColumns + block % kept;
      int[] sum = new int[folded[block].length];
      Arrays.setAll(sum, bin -> direct[whole][bin] + mirrored[whole][bin]);
      assertThat(folded[block]).isEqualTo(sum);
    }
  }

  @Test
  void refusesMapsThatAreNotTheChannels() {
    HistogramLayout layout = HistogramLayout.of(COLUMNS, new Grid(2, 2, 2, 2, 0));
    assertThatThrownBy(() -> layout.count(List.of())).hasMessageContaining("it gave 0");
    assertThatThrownBy(() -> layout.count(List.of(CodeMap.of(8, 8, 7, (x, y) -> 0))))
        .hasMessageContaining("7-bit");
    assertThatThrownBy(() -> layout.count(List.of(CodeMap.of(3, 8, 6, (x, y) -> 0))))
        .hasMessageContaining("3x8 code map is too small");
  }

  private static int[][] dense(HistogramLayout layout, List<CodeMap> maps) {
    Histograms face = layout.count(maps);
    int[][] dense = new int[layout.blocks().size()][];
    for (int block = 0; block < dense.length; block++) {
      dense[block] = new int[layout.blocks().get(block).bins()];
      int[] bins = face.bins(block);
      int[] counts = face.counts(block);
      for (int i = 0; i < bins.length; i++) {
        dense[block][bins[i]] = counts[i];
      }
    }
    return dense;
  }

  private static int[] flat(int[][] blocks) {
    return Arrays.stream(blocks).flatMapToInt(Arrays::stream).toArray();
  }
}
