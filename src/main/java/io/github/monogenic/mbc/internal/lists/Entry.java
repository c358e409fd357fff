package io.github.monogenic.mbc.internal.lists;

import io.github.monogenic.mbc.image.Eyes;
import java.nio.file.Path;
import java.util.Optional;

/** An image that a folder or list names, whose it is, and the eyes if the list gives them. */
public record Entry(String person, Path path, Optional<Eyes> eyes) {
  Entry(String person, Path path) {
    this(person, path, Optional.empty());
  }
}
