/** Scoring faces against each other, searching many, and deciding by a false-accept rate. */
@NullMarked
package io.github.monogenic.mbc.match;

import org.jspecify.annotations.NullMarked;
