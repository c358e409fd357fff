/** Block-based Fisher's linear discriminant: a learned projection for each block of histograms. */
@NullMarked
package io.github.monogenic.mbc.bfld;

import org.jspecify.annotations.NullMarked;
