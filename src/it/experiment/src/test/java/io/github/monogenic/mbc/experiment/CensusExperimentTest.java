package io.github.monogenic.mbc.experiment;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.monogenic.mbc.Mbc;
import io.github.monogenic.mbc.baselines.LocalBaseline;
import io.github.monogenic.mbc.coding.Channel;
import io.github.monogenic.mbc.coding.CodeMap;
import io.github.monogenic.mbc.coding.Coder;
import io.github.monogenic.mbc.eval.Difference;
import io.github.monogenic.mbc.eval.Protocol;
import io.github.monogenic.mbc.eval.Result;
import io.github.monogenic.mbc.eval.SyntheticFaces;
import io.github.monogenic.mbc.image.GrayImage;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Twelve people, so that guessing is right 8% of the time. */
class CensusExperimentTest {
  private final Protocol protocol = Protocol.enrolling(1, new SyntheticFaces(1).crops(12, 3));
  private final Mbc census = Mbc.builder().coder(new CensusCoder()).build();

  @Test
  void recognisesByItsOwnCodes() {
    Result result = protocol.evaluate(census);

    assertThat(result.accuracy().value()).isGreaterThan(0.5);
    assertThat(result.equalErrorRate().value()).isLessThan(0.3);
  }

  @Test
  void recognisesAfterLearningFromOtherPeople() {
    Result result = protocol.trainAndEvaluate(census, new SyntheticFaces(2).crops(24, 3));

    assertThat(result.accuracy().value()).isGreaterThan(0.5);
  }

  @Test
  void isComparedWithLgbp() {
    Result ours = protocol.evaluate(census);
    Result lgbp = protocol.evaluate(LocalBaseline.LGBP.build());

    Difference difference = lgbp.differenceFrom(ours);

    assertThat(lgbp.accuracy().value()).isGreaterThan(0.5);
    assertThat(difference.peopleAhead()).isGreaterThan(difference.peopleBehind());
    assertThat(difference.pValue()).isStrictlyBetween(0.0, 1.0);
  }

  @Test
  void scoresByNothingButTheCoder() {
    Coder blind =
        new Coder() {
          @Override
          public List<Channel> channels() {
            return census.coder().channels();
          }

          @Override
          public List<CodeMap> code(GrayImage face) {
            return census.coder().code(new SyntheticFaces(1).crop(0, 0));
          }
        };

    assertThat(protocol.evaluate(Mbc.builder().coder(blind).build()).accuracy().value()).isZero();
  }
}
