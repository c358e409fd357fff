/** A program that has the library on its class path. */
@NullMarked
package io.github.monogenic.mbc.classpath;

import org.jspecify.annotations.NullMarked;
