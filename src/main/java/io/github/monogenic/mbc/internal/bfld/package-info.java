/** Not API: the solver and the learned numbers behind BFLD. */
@NullMarked
package io.github.monogenic.mbc.internal.bfld;

import org.jspecify.annotations.NullMarked;
