/** Not API: files that are replaced whole, and the locks by which their writers take turns. */
@NullMarked
package io.github.monogenic.mbc.internal.files;

import org.jspecify.annotations.NullMarked;
