/** Finds a gallery's likely duplicates and mislabelled pictures. */
@NullMarked
package io.github.monogenic.mbc.audit;

import org.jspecify.annotations.NullMarked;
