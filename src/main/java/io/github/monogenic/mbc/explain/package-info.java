/** Where two faces agree, for a person to look at. */
@NullMarked
package io.github.monogenic.mbc.explain;

import org.jspecify.annotations.NullMarked;
