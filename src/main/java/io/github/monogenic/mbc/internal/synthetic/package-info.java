/** Paints synthetic faces. */
@NullMarked
package io.github.monogenic.mbc.internal.synthetic;

import org.jspecify.annotations.NullMarked;
