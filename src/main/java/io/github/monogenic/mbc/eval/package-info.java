/**
 * Experiments: read a {@link io.github.monogenic.mbc.eval.DataSet}, put a recogniser through a
 * {@link io.github.monogenic.mbc.eval.Protocol}, and read the {@link
 * io.github.monogenic.mbc.eval.Result}.
 */
@NullMarked
package io.github.monogenic.mbc.eval;

import org.jspecify.annotations.NullMarked;
