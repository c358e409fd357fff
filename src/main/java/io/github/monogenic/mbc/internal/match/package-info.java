/** Not API: histograms as planes of bits, and indexes. */
@NullMarked
package io.github.monogenic.mbc.internal.match;

import org.jspecify.annotations.NullMarked;
