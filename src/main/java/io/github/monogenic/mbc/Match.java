package io.github.monogenic.mbc;

/**
 * An enrolled person, and how alike the probe and the closest of their faces are. An immutable
 * value.
 *
 * @param person the name they were enrolled under
 * @param score the similarity, which is 1 for equal faces
 */
public record Match(String person, double score) {}
