package io.github.monogenic.mbc.benchmarks.accuracy;

import io.github.monogenic.mbc.image.Face;
import io.github.monogenic.mbc.match.Index;
import io.github.monogenic.mbc.match.Recognizer;
import io.github.monogenic.mbc.work.Workers;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * A recogniser that describes each face once and keeps every score, so that protocols on the same
 * faces share the work. For one thread.
 */
final class Remembering<T> implements Recognizer<Face> {
  private final Recognizer<T> recognizer;
  private final Map<Face, T> templates = new HashMap<>();
  private final Map<Face, Map<Face, Double>> scores = new HashMap<>();

  Remembering(Recognizer<T> recognizer) {
    this.recognizer = recognizer;
  }

  T template(Face face) {
    return templates.computeIfAbsent(face, recognizer::extract);
  }

  @Override
  public Face extract(Face face) {
    return face;
  }

  @Override
  public double similarity(Face probe, Face known) {
    return recognizer.similarity(template(probe), template(known));
  }

  @Override
  public Index<Face> newIndex() {
    return new Index<>() {
      private final List<Face> faces = new ArrayList<>();
      private final Index<T> index = recognizer.newIndex();

      @Override
      public int size() {
        return faces.size();
      }

      @Override
      public void add(Face face) {
        faces.add(face);
        index.add(template(face));
      }

      @Override
      public Face get(int position) {
        return faces.get(position);
      }

      @Override
      public void remove(int position) {
        throw new UnsupportedOperationException("no protocol removes a face");
      }

      @Override
      public double[] scores(Face probe, Workers workers) {
        Map<Face, Double> known = scores.computeIfAbsent(probe, face -> new HashMap<>());
        if (!known.keySet().containsAll(faces)) {
          double[] found = index.scores(template(probe), workers);
          for (int i = 0; i < found.length; i++) {
            known.put(faces.get(i), found[i]);
          }
        }
        return faces.stream()
            .mapToDouble(face -> Objects.requireNonNull(known.get(face)))
            .toArray();
      }
    };
  }
}
