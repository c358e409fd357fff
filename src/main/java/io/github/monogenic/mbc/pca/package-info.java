/** Monogenic PCA: principal components of local energy and phase. */
@NullMarked
package io.github.monogenic.mbc.pca;

import org.jspecify.annotations.NullMarked;
