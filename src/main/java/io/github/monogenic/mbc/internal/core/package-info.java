/** Not API: the Fourier transforms behind the monogenic signal, in arrays that are used again. */
@NullMarked
package io.github.monogenic.mbc.internal.core;

import org.jspecify.annotations.NullMarked;
