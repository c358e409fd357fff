package io.github.monogenic.mbc.audit;

import io.github.monogenic.mbc.Gallery;
import io.github.monogenic.mbc.GalleryEntry;
import io.github.monogenic.mbc.work.Workers;
import java.util.List;
import java.util.Optional;

/**
 * What is probably wrong with a gallery's names: leads for a person to check against the pictures.
 * An immutable value.
 *
 * @param duplicates pairs of names that seem to be one person's, in the order of the names
 * @param mislabelled templates that seem not to show their person, in the same order
 */
public record Audit(List<Duplicate> duplicates, List<Mislabelled> mislabelled) {
  /**
   * Two names whose faces are alike throughout. {@link Gallery#merge} makes them one.
   *
   * @param first a template of the name that sorts first
   * @param second one of the other name; these two are the most alike that were found
   * @param chance the estimated chance that two strangers score as high as these two templates
   */
  public record Duplicate(GalleryEntry first, GalleryEntry second, double chance) {}

  /**
   * A template that is unlike its person's others. {@link Gallery#removeTemplate} takes it out.
   *
   * @param entry the template
   * @param resembles somebody else's template that it matches; empty if it matches nobody
   */
  public record Mislabelled(GalleryEntry entry, Optional<GalleryEntry> resembles) {}

  /** Copies the lists. */
  public Audit {
    duplicates = List.copyOf(duplicates);
    mislabelled = List.copyOf(mislabelled);
  }

  /** Audits a gallery on all cores, as {@link #of(Gallery, Workers)} does. */
  public static Audit of(Gallery gallery) {
    return of(gallery, Workers.allCores());
  }

  /**
   * Audits a gallery, which must not change meanwhile. It takes one search and a few comparisons
   * for each template, holds a copy of them all, and changes nothing.
   *
   * @throws IllegalArgumentException if the gallery's recogniser has no threshold
   */
  public static Audit of(Gallery gallery, Workers workers) {
    return new Auditor(gallery, workers).audit();
  }
}
