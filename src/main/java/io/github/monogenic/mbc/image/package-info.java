/** Grey images, how they are read and resampled, and where a face lies in one. */
@NullMarked
package io.github.monogenic.mbc.image;

import org.jspecify.annotations.NullMarked;
