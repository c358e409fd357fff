package io.github.monogenic.mbc.benchmarks.accuracy;
import java.util.function.ToDoubleBiFunction;
import java.util.function.Function;

import io.github.monogenic.mbc.Mbc;
import io.github.monogenic.mbc.Template;
import io.github.monogenic.mbc.image.Face;
import io.github.monogenic.mbc.image.LabelledFace;
import io.github.monogenic.mbc.match.CityBlockMatcher;
import io.github.monogenic.mbc.match.Recognizer;
import io.github.monogenic.mbc.match.Trainer;
import io.github.monogenic.mbc.work.Workers;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Trains once on each set of faces, and describes each face once with each model, however many rows
 * of a table ask. For one thread.
 */
final class Models implements Trainer {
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

  /**
   * BFLD with other weights for the channels. Each block is learned alone and a template holds the
   * channels end to end, so this is what training anew gives, but for rounding.
   */
  Trainer weighing(double... weights) {
    return faces -> {
      Remembering<Template> model = train(faces);
      return new Vectors(face -> weigh(model.template(face).toVector(), weights), Models::dot);
    };
  }

  /** Monogenic PCA with only its first components. */
  Trainer keeping(int components) {
    return faces -> {
      Remembering<Template> model = train(faces);
      CityBlockMatcher matcher = new CityBlockMatcher(components);
      return new Vectors(face -> Arrays.copyOf(model.template(face).toVector(), components), matcher::similarity);
    };
  }

  private record Vectors(Function<Face, float[]> vector, ToDoubleBiFunction<float[], float[]> score)
      implements Recognizer<float[]> {
    @Override
    public float[] extract(Face face) {
      return vector.apply(face);
    }

    @Override
    public double similarity(float[] probe, float[] known) {
      return score.applyAsDouble(probe, known);
    }
  }

  private static double dot(float[] a, float[] b) {
    return IntStream.range(0, a.length).mapToDouble(i -> a[i] * b[i]).sum();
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
