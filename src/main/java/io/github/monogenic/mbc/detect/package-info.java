/** Finding the faces in a photo, and where their eyes are. */
@NullMarked
package io.github.monogenic.mbc.detect;

import org.jspecify.annotations.NullMarked;
