/** Not API: tracks, visits, and the looks that a visit's false-accept rate is spent on. */
@NullMarked
package io.github.monogenic.mbc.internal.video;

import org.jspecify.annotations.NullMarked;
