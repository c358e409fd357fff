/** The command line: a thin client of the public API, and itself no part of it. */
@NullMarked
package io.github.monogenic.mbc.cli;

import org.jspecify.annotations.NullMarked;
