package io.github.monogenic.mbc.match;

import io.github.monogenic.mbc.internal.kernels.Kernels;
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
  private final List<Page> pages = new ArrayList<>();
  private int size;

  private final class Page {
    final byte[] values = new byte[PAGE * length];
    final double[] scales = new double[PAGE];
    final float[] sketchLengths = new float[PAGE];
  }

  EmbeddingIndex(int length) {
    this.length = length;
  }

  @Override
  public int size() {
    return size;
  }

  @Override
  public void add(Embedding entry) {
    if (size == pages.size() * PAGE) {
      pages.add(new Page());
    }
    put(size++, entry);
  }

  @Override
  public Embedding get(int position) {
    Page page = pages.get(Objects.checkIndex(position, size) / PAGE);
    int at = position % PAGE;
    return new Embedding(
        Arrays.copyOfRange(page.values, at * length, (at + 1) * length),
        page.scales[at],
        page.sketchLengths[at]);
  }

  @Override
  public void remove(int position) {
    Embedding blank = new Embedding(new byte[length], 0, 0);
    put(Objects.checkIndex(position, size), get(size - 1));
    put(--size, blank);
    if (size % PAGE == 0) {
      pages.remove(size / PAGE);
    }
  }

  @Override
  public double[] scores(Embedding probe, Workers workers) {
    double[] scores = new double[size];
    workers
        .silent()
        .run(
            "Searching",
            (pages.size() + PAGES_A_TASK - 1) / PAGES_A_TASK,
            task -> {
              int first = task * PAGES_A_TASK;
              for (int page = first; page < Math.min(pages.size(), first + PAGES_A_TASK); page++) {
                scan(pages.get(page), page * PAGE, probe, scores);
              }
            });
    return scores;
  }

  private void scan(Page page, int first, Embedding probe, double[] scores) {
    int[] dots = new int[Math.min(PAGE, size - first)];
    Kernels.fastest().dots(probe.values, page.values, dots);
    for (int i = 0; i < dots.length; i++) {
      scores[first + i] = Embedding.cosine(dots[i], probe.scale, page.scales[i]);
    }
  }

  private void put(int position, Embedding entry) {
    Page page = pages.get(position / PAGE);
    int at = position % PAGE;
    System.arraycopy(entry.values, 0, page.values, at * length, length);
    page.scales[at] = entry.scale;
    page.sketchLengths[at] = entry.sketchLength();
  }
}
