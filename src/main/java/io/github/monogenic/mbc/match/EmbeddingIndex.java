package io.github.monogenic.mbc.match;

import io.github.monogenic.mbc.internal.Kernels;
import io.github.monogenic.mbc.work.Workers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/**
 * Embeddings end to end, so that a search is one pass through memory. They lie in pages, so that
 * growing copies nothing and the whole may pass 2 GB.
 */
final class EmbeddingIndex implements Index<Embedding> {
  private static final int PAGE = 256;
  private static final int PAGES_A_TASK = 32;

  private final int length;
  private final List<byte[]> values = new ArrayList<>();
  private final List<double[]> scales = new ArrayList<>();
  private int size;

  EmbeddingIndex(int length) {
    this.length = length;
  }

  @Override
  public int size() {
    return size;
  }

  @Override
  public void add(Embedding entry) {
    if (size == values.size() * PAGE) {
      values.add(new byte[PAGE * length]);
      scales.add(new double[PAGE]);
    }
    put(size++, entry);
  }

  @Override
  public Embedding get(int position) {
    int page = Objects.checkIndex(position, size) / PAGE;
    int at = position % PAGE;
    return new Embedding(
        Arrays.copyOfRange(values.get(page), at * length, (at + 1) * length), scales.get(page)[at]);
  }

  @Override
  public void remove(int position) {
    put(Objects.checkIndex(position, size), get(size - 1));
    put(--size, new Embedding(new byte[length], 0));
    if (size % PAGE == 0) {
      values.remove(size / PAGE);
      scales.remove(size / PAGE);
    }
  }

  @Override
  public double[] scores(Embedding probe, Workers workers) {
    double[] scores = new double[size];
    int pages = values.size();
    workers
        .silent()
        .run(
            "Searching",
            (pages + PAGES_A_TASK - 1) / PAGES_A_TASK,
            task -> {
              int first = task * PAGES_A_TASK;
              for (int page = first; page < Math.min(pages, first + PAGES_A_TASK); page++) {
                scan(page, probe, scores);
              }
            });
    return scores;
  }

  private void scan(int page, Embedding probe, double[] scores) {
    int[] dots = new int[Math.min(PAGE, size - page * PAGE)];
    Kernels.fastest().dots(probe.values, values.get(page), dots);
    double[] pageScales = scales.get(page);
    for (int i = 0; i < dots.length; i++) {
      scores[page * PAGE + i] = Embedding.cosine(dots[i], probe.scale, pageScales[i]);
    }
  }

  private void put(int position, Embedding entry) {
    System.arraycopy(
        entry.values, 0, values.get(position / PAGE), position % PAGE * length, length);
    scales.get(position / PAGE)[position % PAGE] = entry.scale;
  }
}
