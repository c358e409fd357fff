/** Not API: from scores to a decision, with its reason. */
@NullMarked
package io.github.monogenic.mbc.internal.decide;

import org.jspecify.annotations.NullMarked;
