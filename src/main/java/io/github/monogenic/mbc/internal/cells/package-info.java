/** Not API: the second stage, which compares two faces cell by cell. */
@NullMarked
package io.github.monogenic.mbc.internal.cells;

import org.jspecify.annotations.NullMarked;
