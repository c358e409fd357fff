package io.github.monogenic.mbc;

import io.github.monogenic.mbc.internal.search.Reference;
import io.github.monogenic.mbc.quality.Quality;
import java.util.Optional;

/**
 * What a gallery knows about one of its templates. An immutable value.
 *
 * @param id its number in that gallery, from 1. Saving, renaming and merging keep it, and no other
 *     template ever gets it
 * @param person whose it is
 * @param label your own, if the template was {@link Template#labelled}
 * @param quality of its picture; empty for a template that release 0.1.0 made
 */
public record GalleryEntry(
    long id, String person, Optional<String> label, Optional<Quality> quality) {
  static GalleryEntry of(String person, Reference reference) {
    return new GalleryEntry(
        reference.id(),
        person,
        Optional.ofNullable(reference.label()),
        Optional.ofNullable(reference.quality()));
  }
}
