/**
 * The methods that the two papers compare themselves with, ready for {@link
 * io.github.monogenic.mbc.eval.Protocol}. They come in a jar of their own, with the classifier
 * {@code baselines}.
 */
@NullMarked
package io.github.monogenic.mbc.baselines;

import org.jspecify.annotations.NullMarked;
