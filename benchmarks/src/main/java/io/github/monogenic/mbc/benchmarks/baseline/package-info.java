/** The methods that the two papers compare themselves with. */
@NullMarked
package io.github.monogenic.mbc.benchmarks.baseline;

import org.jspecify.annotations.NullMarked;
