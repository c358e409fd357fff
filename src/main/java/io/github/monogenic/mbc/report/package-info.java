/**
 * Results as an HTML page. This package is in a jar of its own, with the classifier {@code report},
 * so that its chart library reaches only those who ask for it. It needs {@code java.desktop}.
 */
@NullMarked
package io.github.monogenic.mbc.report;

import org.jspecify.annotations.NullMarked;
