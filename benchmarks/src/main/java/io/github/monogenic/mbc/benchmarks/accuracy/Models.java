package io.github.monogenic.mbc.benchmarks.accuracy;

import io.github.monogenic.mbc.Mbc;
import io.github.monogenic.mbc.Method;
import io.github.monogenic.mbc.Template;
import io.github.monogenic.mbc.image.Face;
import io.github.monogenic.mbc.image.LabelledFace;
import io.github.monogenic.mbc.match.CityBlockMatcher;
import io.github.monogenic.mbc.match.CosineMatcher;
import io.github.monogenic.mbc.match.Recognizer;
import io.github.monogenic.mbc.match.Trainer;
import io.github.monogenic.mbc.work.Workers;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;

/**
 * Trains once on each set of faces, and describes each face once with each model, however many rows
 * of a table ask. For one thread.
 */
final class Models implements Trainer {
  /** The three codes in the order of their channels, and then their fusion. */
  static final List<Method> UNTRAINED =
      List.of(Method.MBC_A, Method.MBC_P, Method.MBC_O, Method.MBC);

  /** The same with BFLD. */
  static final List<Method> TRAINED =
      List.of(Method.MBC_A_BFLD, Method.MBC_P_BFLD, Method.MBC_O_BFLD, Method.MBC_F);

  private final Mbc untrained;
  private final Map<List<LabelledFace>, Remembering<Template>> models = new HashMap<>();

  Models(Mbc untrained) {
    this.untrained = untrained.using(Workers.of(1));
  }

  @Override
  public Remembering<Template> train(List<? extends LabelledFace> faces) {
    return models.computeIfAbsent(
        List.copyOf(faces), key -> new Remembering<>(untrained.train(key)));
  }

  /** One of the {@link #TRAINED} methods. */
  Trainer of(Method method) {
    if (method == Method.MBC_F) {
      return this;
    }
    double[] weights = new double[3];
    weights[TRAINED.indexOf(method)] = 1;
    return weighing(weights);
  }

  /**
   * BFLD with other weights for the channels. Each block is learned alone and a template holds the
   * channels end to end, so this is what training anew gives, but for rounding.
   */
  Trainer weighing(double... weights) {
    return faces -> {
      Remembering<Template> model = train(faces);
      CosineMatcher matcher =
          new CosineMatcher(model.template(faces.get(0).face()).toVector().length);
      return new Projection<>(
          face -> matcher.pack(weigh(model.template(face).toVector(), weights)),
          matcher::similarity);
    };
  }

  /** Monogenic PCA with only its first components. */
  Trainer keeping(int components) {
    return faces -> {
      Remembering<Template> model = train(faces);
      CityBlockMatcher matcher = new CityBlockMatcher(components);
      return new Projection<>(
          face -> Arrays.copyOf(model.template(face).toVector(), components), matcher::similarity);
    };
  }

  private record Projection<T>(Function<Face, T> project, ToDoubleBiFunction<T, T> score)
      implements Recognizer<T> {
    @Override
    public T extract(Face face) {
      return project.apply(face);
    }

    @Override
    public double similarity(T probe, T known) {
      return score.applyAsDouble(probe, known);
    }
  }

  private static float[] weigh(float[] vector, double[] weights) {
    int each = vector.length / weights.length;
    for (int channel = 0; channel < weights.length; channel++) {
      int from = channel * each;
      double squares =
          IntStream.range(from, from + each).mapToDouble(i -> vector[i] * vector[i]).sum();
      for (int i = from; i < from + each; i++) {
        vector[i] = (float) (vector[i] * Math.sqrt(weights[channel] / squares));
      }
    }
    return vector;
  }
}
