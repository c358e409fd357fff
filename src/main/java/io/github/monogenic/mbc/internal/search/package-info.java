/** Not API: the one search, which galleries, evaluation and partitioned galleries share. */
@NullMarked
package io.github.monogenic.mbc.internal.search;

import org.jspecify.annotations.NullMarked;
