/** Following faces through a camera's frames, and deciding once for each visit. */
@NullMarked
package io.github.monogenic.mbc.video;

import org.jspecify.annotations.NullMarked;
