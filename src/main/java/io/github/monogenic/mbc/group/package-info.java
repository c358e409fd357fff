/** Sorts unlabelled faces by person. */
@NullMarked
package io.github.monogenic.mbc.group;

import org.jspecify.annotations.NullMarked;
