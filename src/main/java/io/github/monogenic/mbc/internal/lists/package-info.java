/** Reads folders, CSV lists and pair files into names and paths, without decoding an image. */
@NullMarked
package io.github.monogenic.mbc.internal.lists;

import org.jspecify.annotations.NullMarked;
