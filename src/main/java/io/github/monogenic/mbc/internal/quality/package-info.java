/** The measures behind a face's quality, and the limits that they must keep. */
@NullMarked
package io.github.monogenic.mbc.internal.quality;

import org.jspecify.annotations.NullMarked;
