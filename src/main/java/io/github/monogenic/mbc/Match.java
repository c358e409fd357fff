package io.github.monogenic.mbc;

import io.github.monogenic.mbc.internal.search.Hit;

/**
 * An enrolled template, and how alike it and the probe are. An immutable value.
 *
 * @param entry the person's closest template
 * @param score the similarity, which is 1 for equal faces
 */
public record Match(GalleryEntry entry, double score) {
  /** The name that the person is enrolled under. */
  public String person() {
    return entry.person();
  }

  static Match of(Hit hit) {
    return new Match(GalleryEntry.of(hit.person(), hit.reference()), hit.score().deciding());
  }
}
