/** The monogenic signal: log-Gabor filtering and Riesz transforms, and the maps that they give. */
@NullMarked
package io.github.monogenic.mbc.core;

import org.jspecify.annotations.NullMarked;
