/** Face recognition by Monogenic Binary Coding. Start at {@link io.github.monogenic.mbc.Mbc}. */
@NullMarked
package io.github.monogenic.mbc;

import org.jspecify.annotations.NullMarked;
