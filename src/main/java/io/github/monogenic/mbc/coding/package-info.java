/** Binary codes for each pixel, and their histograms by region and block. */
@NullMarked
package io.github.monogenic.mbc.coding;

import org.jspecify.annotations.NullMarked;
