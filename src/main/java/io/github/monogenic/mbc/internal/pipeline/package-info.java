/** Not API: the stages from a face to what a template holds. */
@NullMarked
package io.github.monogenic.mbc.internal.pipeline;

import org.jspecify.annotations.NullMarked;
