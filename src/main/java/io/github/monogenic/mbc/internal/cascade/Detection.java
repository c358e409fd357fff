package io.github.monogenic.mbc.internal.cascade;

/**
 * A window that a cascade takes for a face.
 *
 * @param weight how strongly: the mean margin of a sweep's candidate, or a confirmed face's votes
 */
public record Detection(Window window, double weight) {}
