/** Grey images, from files or a camera's frames, and where a face lies in one. */
@NullMarked
package io.github.monogenic.mbc.image;

import org.jspecify.annotations.NullMarked;
