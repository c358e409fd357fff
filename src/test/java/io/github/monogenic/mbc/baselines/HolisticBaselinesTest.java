package io.github.monogenic.mbc.baselines;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import io.github.monogenic.mbc.eval.Protocol;
import io.github.monogenic.mbc.eval.SyntheticFaces;
import io.github.monogenic.mbc.image.Face;
import io.github.monogenic.mbc.image.LabelledFace;
import io.github.monogenic.mbc.match.Trainer;
import java.util.List;
import java.util.stream.Stream;
import org.ejml.data.DMatrixRMaj;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class HolisticBaselinesTest {
  private static final SyntheticFaces FACES = new SyntheticFaces(4);

  static Stream<Trainer> trainers() {
    return Stream.of(
        HolisticBaselines.eigenface(),
        HolisticBaselines.kernelEigenface(),
        HolisticBaselines.gaborPca(),
        HolisticBaselines.gaborLda());
  }

  /** Guessing is right one time in six. */
  @ParameterizedTest
  @MethodSource("trainers")
  void tellsPeopleApart(Trainer trainer) {
    Protocol protocol = Protocol.enrolling(3, FACES.crops(6, 4));
    assertThat(protocol.trainAndEvaluate(trainer).accuracy().value()).isGreaterThan(0.5);
  }

  @ParameterizedTest
  @MethodSource("trainers")
  void refusesTooFewImagesAndEqualOnes(Trainer trainer) {
    Face face = Face.ofCrop(FACES.crop(0, 0));
    List<LabelledFace> equal =
        Stream.of("a", "a", "b", "c").map(name -> LabelledFace.of(name, face)).toList();
    assertThatIllegalArgumentException().isThrownBy(() -> trainer.check(FACES.crops(2, 1)));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> trainer.train(equal))
        .withMessageContaining("differ");
  }

  @Test
  void ldaNeedsTwoImagesOfSomebody() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> HolisticBaselines.gaborLda().check(FACES.crops(5, 1)))
        .withMessageContaining("5 images of 5 people");
  }

  /**
   * The means differ along x, and the scatter within is (4 4; 4 8), whose inverse gives (2, -1).
   */
  @Test
  void aDiscriminantByHand() {
    DMatrixRMaj axes =
        new Discriminants(Pixels::vector, 2, 0)
            .axes(
                List.of(
                    new float[] {4, 2},
                    new float[] {2, -2},
                    new float[] {-2, 0},
                    new float[] {-4, 0}),
                List.of("a", "a", "b", "b"));
    assertThat(axes.numRows).isOne();
    assertThat(axes.get(0, 0) / axes.get(0, 1)).isCloseTo(-2, within(1e-6));
  }
}
