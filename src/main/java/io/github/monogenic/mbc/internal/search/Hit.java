package io.github.monogenic.mbc.internal.search;

/** One of a person's references, and a probe's scores against it. */
public record Hit(String person, Reference reference, Score score) {}
