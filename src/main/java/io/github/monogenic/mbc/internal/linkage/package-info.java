/** Whether two sets of faces show one person, and the clustering that rests on it. */
@NullMarked
package io.github.monogenic.mbc.internal.linkage;

import org.jspecify.annotations.NullMarked;
