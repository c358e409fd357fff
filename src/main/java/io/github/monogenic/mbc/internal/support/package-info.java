/** Not API: argument checks, and lists that hold nothing. */
@NullMarked
package io.github.monogenic.mbc.internal.support;

import org.jspecify.annotations.NullMarked;
