/** Where long work runs, who hears of its progress, and how its results reach a file. */
@NullMarked
package io.github.monogenic.mbc.work;

import org.jspecify.annotations.NullMarked;
