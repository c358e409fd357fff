package io.github.monogenic.mbc.eval;

import io.github.monogenic.mbc.image.LabelledFace;
import io.github.monogenic.mbc.match.Index;
import io.github.monogenic.mbc.match.Recognizer;
import io.github.monogenic.mbc.work.Workers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** An index of the faces that any of some splits enrols. Thread-safe once built. */
final class Enrolled<T> {
  private final Recognizer<T> recognizer;
  private final List<LabelledFace> faces;
  private final Run run;
  private final Index<T> index;
  private final List<Integer> positions = new ArrayList<>();
  private final Map<Integer, T> alsoProbes = new HashMap<>();
  private final int span;

  Enrolled(Recognizer<T> recognizer, List<LabelledFace> faces, List<Split> splits, Run run) {
    this.recognizer = recognizer;
    this.faces = faces;
    this.run = run;
    this.index = recognizer.newIndex();
    int[] gallery = Split.union(splits, Split::gallery).stream().toArray();
    BitSet probes = Split.union(splits, Split::probes);
    this.span = gallery[gallery.length - 1] + 1;
    run.workers()
        .inOrder(
            "Enrolling",
            gallery.length,
            i -> run.extract(recognizer, faces.get(gallery[i])),
            (found, i) ->
                found.ifPresent(template -> add(gallery[i], template, probes.get(gallery[i]))));
  }

  private void add(int position, T template, boolean isProbe) {
    index.add(template);
    positions.add(position);
    if (isProbe) {
      alsoProbes.put(position, template);
    }
  }

  /** A probe's scores by position among the faces; {@link Run#NO_SCORE} where a face is missing. */
  double[] scores(int probe) {
    double[] scores = new double[span];
    Arrays.fill(scores, Run.NO_SCORE);
    Optional<T> template =
        Optional.ofNullable(alsoProbes.get(probe))
            .or(() -> run.extract(recognizer, faces.get(probe)));
    if (template.isPresent()) {
      double[] found = index.scores(template.get(), Workers.of(1));
      for (int i = 0; i < found.length; i++) {
        scores[positions.get(i)] = found[i];
      }
    }
    return scores;
  }
}
