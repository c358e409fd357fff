package io.github.monogenic.mbc.internal.trials;

import io.github.monogenic.mbc.image.LabelledFace;
import io.github.monogenic.mbc.internal.search.Scores;
import io.github.monogenic.mbc.match.Index;
import io.github.monogenic.mbc.match.Recognizer;
import io.github.monogenic.mbc.work.Workers;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** An index of the faces that any of some splits enrols. Thread-safe once built. */
final class Enrolled<T> {
  /** The entry of a face that was not found, or is in no gallery. */
  static final int ABSENT = -1;

  private final Recognizer<T> recognizer;
  private final List<LabelledFace> faces;
  private final FaceReader reader;
  private final Index<T> index;
  private final int[] entries;
  private final Map<Integer, T> alsoProbes = new HashMap<>();

  Enrolled(
      Recognizer<T> recognizer, List<LabelledFace> faces, List<Split> splits, FaceReader reader) {
    this.recognizer = recognizer;
    this.faces = faces;
    this.reader = reader;
    this.index = recognizer.newIndex();
    this.entries = new int[faces.size()];
    Arrays.fill(entries, ABSENT);
    int[] gallery = Split.union(splits, Split::gallery).stream().toArray();
    BitSet probes = Split.union(splits, Split::probes);
    reader
        .workers()
        .inOrder(
            "Enrolling",
            gallery.length,
            i -> reader.extract(recognizer, faces.get(gallery[i])),
            (found, i) ->
                found.ifPresent(template -> add(gallery[i], template, probes.get(gallery[i]))));
  }

  private void add(int position, T template, boolean isProbe) {
    entries[position] = index.size();
    index.add(template);
    if (isProbe) {
      alsoProbes.put(position, template);
    }
  }

  /** The faces at some positions, as a gallery. */
  References references(BitSet positions) {
    return new References(
        Split.select(faces, positions), positions.stream().map(i -> entries[i]).toArray());
  }

  /** The scores of the face at a position against the whole index; empty if it is not found. */
  Optional<Scores> scores(int probe) {
    return Optional.ofNullable(alsoProbes.get(probe))
        .or(() -> reader.extract(recognizer, faces.get(probe)))
        .map(template -> Scores.of(index, template, Workers.of(1)))
        .map(scores -> scores.twoStages() ? scores.remembering() : scores);
  }
}
