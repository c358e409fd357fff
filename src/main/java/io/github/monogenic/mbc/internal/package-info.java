/** Not API: anything here may change in any release. */
@NullMarked
package io.github.monogenic.mbc.internal;

import org.jspecify.annotations.NullMarked;
