/** Scoring faces against each other, searching many, and what a decision says. */
@NullMarked
package io.github.monogenic.mbc.match;

import org.jspecify.annotations.NullMarked;
