/** Measures the library's accuracy and speed, through its public API alone. */
@NullMarked
package io.github.monogenic.mbc.benchmarks;

import org.jspecify.annotations.NullMarked;
