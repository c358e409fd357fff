/** A coder from outside the library. */
@NullMarked
package io.github.monogenic.mbc.experiment;

import org.jspecify.annotations.NullMarked;
