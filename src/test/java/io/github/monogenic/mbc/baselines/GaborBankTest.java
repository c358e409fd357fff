package io.github.monogenic.mbc.baselines;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.monogenic.mbc.eval.SyntheticFaces;
import io.github.monogenic.mbc.image.GrayImage;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GaborBankTest {
  @ParameterizedTest
  @CsvSource({"64,64,0", "45,38,3", "37,41,1"})
  void equalsConvolutionInSpace(int width, int height, int inset) {
    GrayImage image = new SyntheticFaces(3).crop(0, 0).resize(width, height);
    LiteralGabor literal = new LiteralGabor(image);
    GaborBank bank = new GaborBank(width, height, inset);
    GaborResponse response = new GaborResponse(bank, true, true);
    Random random = new Random(1);
    List<Integer> filters = new ArrayList<>();
    bank.apply(
        image,
        response,
        filter -> {
          filters.add(filter);
          for (int i = 0; i < 4; i++) {
            int at = random.nextInt(response.energy.length);
            double[] expected =
                literal.at(filter, at % bank.width() + inset, at / bank.width() + inset);
            assertThat(Math.sqrt(response.energy[at]))
                .isCloseTo(Math.hypot(expected[0], expected[1]), within(5e-4));
            for (int part = 0; part < 2; part++) {
              if (Math.abs(expected[part]) > 5e-4) {
                assertThat(response.signs[at] >> part & 1).isEqualTo(expected[part] < 0 ? 1 : 0);
              }
            }
          }
        });
    assertThat(filters).isEqualTo(IntStream.range(0, 40).boxed().toList());
  }
}
