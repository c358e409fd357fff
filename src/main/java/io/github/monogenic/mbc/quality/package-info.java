/** Whether a picture of a face is fit to be a reference, and what to do if it is not. */
@NullMarked
package io.github.monogenic.mbc.quality;

import org.jspecify.annotations.NullMarked;
