/** Not API: how grey values lie in memory, and how they are resampled. */
@NullMarked
package io.github.monogenic.mbc.internal.pixels;

import org.jspecify.annotations.NullMarked;
