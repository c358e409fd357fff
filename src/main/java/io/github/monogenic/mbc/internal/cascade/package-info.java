/** Haar cascades: reading them, and searching a picture with them for faces and eyes. */
@NullMarked
package io.github.monogenic.mbc.internal.cascade;

import org.jspecify.annotations.NullMarked;
