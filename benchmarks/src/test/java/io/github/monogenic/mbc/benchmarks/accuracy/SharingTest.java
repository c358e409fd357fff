package io.github.monogenic.mbc.benchmarks.accuracy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.monogenic.mbc.Mbc;
import io.github.monogenic.mbc.MbcBuilder;
import io.github.monogenic.mbc.Method;
import io.github.monogenic.mbc.Preset;
import io.github.monogenic.mbc.Setting;
import io.github.monogenic.mbc.eval.Protocol;
import io.github.monogenic.mbc.eval.SyntheticFaces;
import io.github.monogenic.mbc.image.Face;
import io.github.monogenic.mbc.image.LabelledFace;
import io.github.monogenic.mbc.match.Recognizer;
import io.github.monogenic.mbc.work.Workers;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Work that rows share gives what each would get alone. */
class SharingTest {
  private static final List<LabelledFace> FACES = inMemory(1);
  private static final List<LabelledFace> OTHERS = inMemory(2);

  @ParameterizedTest
  @CsvSource({"MBC_A_BFLD,1,0,0", "MBC_P_BFLD,0,1,0", "MBC_O_BFLD,0,0,1"})
  void aChannelOfMbcFScoresAsItsOwnMethod(Method method, double a, double p, double o) {
    assertThat(scores(new Models(oneStage().build()).weighing(a, p, o).train(FACES)))
        .containsExactly(scores(oneStage().method(method).build().train(FACES)), within(0.01));
  }

  @Test
  void otherWeightsScoreAsTrainingAnew() {
    assertThat(scores(new Models(oneStage().build()).weighing(0.1, 0.45, 0.45).train(FACES)))
        .containsExactly(scores(oneStage().fusionWeight(0.45).build().train(FACES)), within(0.01));
  }

  @Test
  void theFirstComponentsGiveTheSameDistancesInAnotherUnit() {
    MbcBuilder pca = oneStage().method(Method.MONOGENIC_PCA);
    double[] kept = scores(new Models(pca.build()).keeping(3).train(FACES));
    double[] alone = scores(pca.set(Setting.COMPONENTS, 3).build().train(FACES));
    for (int i = 2; i < kept.length; i++) {
      assertThat((1 - kept[i]) / (1 - kept[1]))
          .isCloseTo((1 - alone[i]) / (1 - alone[1]), within(1e-3));
    }
  }

  @Test
  void rememberedScoresGiveTheSameResult() {
    Recognizer<Face> remembering = new Remembering<>(oneStage().build());
    for (Protocol protocol :
        List.of(
            Protocol.identifying(FACES.subList(2, 7), FACES),
            Protocol.enrolling(1, FACES),
            Protocol.enrolling(2, FACES))) {
      assertThat(protocol.using(Workers.of(1)).evaluate(remembering).errorRates().get(0).roc())
          .isEqualTo(protocol.evaluate(oneStage().build()).errorRates().get(0).roc());
    }
  }

  private static MbcBuilder oneStage() {
    return Mbc.builder(Preset.ONE_STAGE);
  }

  private static <T> double[] scores(Recognizer<T> recognizer) {
    T probe = recognizer.extract(OTHERS.get(0).face());
    return OTHERS.stream()
        .mapToDouble(face -> recognizer.similarity(probe, recognizer.extract(face.face())))
        .toArray();
  }

  private static List<LabelledFace> inMemory(int seed) {
    return new SyntheticFaces(seed)
        .crops(4, 3).stream().map(face -> LabelledFace.of(face.person(), face.face())).toList();
  }
}
