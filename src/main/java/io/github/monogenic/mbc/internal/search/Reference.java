package io.github.monogenic.mbc.internal.search;

import io.github.monogenic.mbc.quality.Quality;
import org.jspecify.annotations.Nullable;

/**
 * What a gallery knows of an enrolled template, apart from its features.
 *
 * @param id its number, which it keeps for good
 * @param label the user's own text for it
 * @param quality of its picture; unknown for a template of format version 1
 */
public record Reference(long id, @Nullable String label, @Nullable Quality quality) {}
