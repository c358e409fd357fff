/** Not API: how names and labels are spelt. */
@NullMarked
package io.github.monogenic.mbc.internal.text;

import org.jspecify.annotations.NullMarked;
