/** Where long work runs, and who hears of its progress. */
@NullMarked
package io.github.monogenic.mbc.work;

import org.jspecify.annotations.NullMarked;
