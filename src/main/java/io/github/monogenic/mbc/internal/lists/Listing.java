package io.github.monogenic.mbc.internal.lists;

import java.nio.file.Path;
import java.util.List;

/** The images of a folder or list, and what else the folder held. */
public record Listing(List<Entry> entries, List<Path> ignored) {}
