/** Not API: every byte layout and format version, and files that are replaced whole. */
@NullMarked
package io.github.monogenic.mbc.internal.store;

import org.jspecify.annotations.NullMarked;
