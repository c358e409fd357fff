/** A program that has the library on its module path. */
@NullMarked
package io.github.monogenic.mbc.modulepath;

import org.jspecify.annotations.NullMarked;
