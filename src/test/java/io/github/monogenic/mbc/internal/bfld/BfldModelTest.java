package io.github.monogenic.mbc.internal.bfld;

import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.monogenic.mbc.Mbc;
import io.github.monogenic.mbc.coding.Grid;
import io.github.monogenic.mbc.coding.HistogramLayout;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BfldModelTest {
  @Test
  void aTrainingSetTooLargeForTheHeapIsRefusedAtOnce() {
    HistogramLayout layout =
        HistogramLayout.of(Mbc.defaults().coder().channels(), new Grid(3, 2, 4, 2, 4));
    People many = new People(IntStream.range(0, 20_000).mapToObj(i -> "p" + i / 2).toList());
    assertThatIllegalArgumentException()
        .isThrownBy(() -> BfldModel.requireMemory(layout, many, 2, 8L << 30))
        .withMessageContainingAll("10000 people", "8192 MB", "-Xmx");
    BfldModel.requireMemory(layout, many, 1, 8L << 30);
  }
}
