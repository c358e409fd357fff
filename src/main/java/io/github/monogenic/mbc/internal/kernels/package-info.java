/** Not API: the inner loops, as vector code and its plain twin. */
@NullMarked
package io.github.monogenic.mbc.internal.kernels;

import org.jspecify.annotations.NullMarked;
