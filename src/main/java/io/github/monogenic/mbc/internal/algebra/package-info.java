/** Not API: matrices, and EJML's decompositions. */
@NullMarked
package io.github.monogenic.mbc.internal.algebra;

import org.jspecify.annotations.NullMarked;
