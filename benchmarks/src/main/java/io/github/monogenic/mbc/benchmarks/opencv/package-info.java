/** OpenCV's recognisers and detector, as peers. */
@NullMarked
package io.github.monogenic.mbc.benchmarks.opencv;

import org.jspecify.annotations.NullMarked;
