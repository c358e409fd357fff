/** The tables of docs/accuracy.md. */
@NullMarked
package io.github.monogenic.mbc.benchmarks.accuracy;

import org.jspecify.annotations.NullMarked;
