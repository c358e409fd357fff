package io.github.monogenic.mbc.internal.search;

import static java.util.Objects.requireNonNull;

import io.github.monogenic.mbc.internal.cells.Cells;
import io.github.monogenic.mbc.internal.pipeline.Features;
import io.github.monogenic.mbc.internal.pipeline.Pipeline;
import io.github.monogenic.mbc.internal.pipeline.SecondStage;
import io.github.monogenic.mbc.internal.support.Lists;
import io.github.monogenic.mbc.match.Index;
import io.github.monogenic.mbc.quality.Quality;
import io.github.monogenic.mbc.work.Workers;
import java.util.ArrayList;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/** Templates' features: the first stage's in its own index, and the rest beside it. */
public final class FeatureIndex<F> implements StagedIndex<Features> {
  private final Pipeline<F> pipeline;
  private final Index<F> first;
  private final ArrayList<@Nullable Cells> cells = new ArrayList<>();
  private final ArrayList<@Nullable Quality> qualities = new ArrayList<>();

  public FeatureIndex(Pipeline<F> pipeline) {
    this.pipeline = pipeline;
    this.first = pipeline.first().matcher().newIndex();
  }

  @Override
  public int size() {
    return first.size();
  }

  @Override
  public void add(Features entry) {
    // Room first, so that running out of memory cannot leave the lists out of step.
    cells.ensureCapacity(size() + 1);
    qualities.ensureCapacity(size() + 1);
    first.add(pipeline.first().of(entry));
    cells.add(entry.cells());
    qualities.add(entry.quality());
  }

  @Override
  public Features get(int position) {
    return whole(first.get(position), position);
  }

  @Override
  public void forEach(ObjIntConsumer<Features> visitor) {
    first.forEach(
        (description, position) -> visitor.accept(whole(description, position), position));
  }

  @Override
  public void remove(int position) {
    first.remove(position);
    Lists.swapRemove(cells, position);
    Lists.swapRemove(qualities, position);
  }

  @Override
  public Scores stagedScores(Features probe, Workers workers) {
    double[] scores = first.scores(pipeline.first().of(probe), workers);
    if (probe.cells() == null) {
      return new Scores(
          scores,
          position ->
              Score.of(
                  scores[position], score -> pipeline.credited(probe, () -> get(position), score)),
          false);
    }
    SecondStage second = pipeline.secondStage(probe);
    return new Scores(
        scores,
        position -> {
          Cells reference = requireNonNull(cells.get(position));
          double score = scores[position];
          return new Score(
              score,
              () -> second.estimate(reference, score),
              () -> second.score(reference, score),
              all -> all);
        },
        true);
  }

  private Features whole(Object description, int position) {
    return new Features(description, cells.get(position), qualities.get(position));
  }
}
