/** Extracting and searching face templates on Apache Spark. */
@NullMarked
package io.github.monogenic.mbc.spark;

import org.jspecify.annotations.NullMarked;
