/** Runs the protocols of the eval package: splits, searches, folds and counts of scores. */
@NullMarked
package io.github.monogenic.mbc.internal.trials;

import org.jspecify.annotations.NullMarked;
