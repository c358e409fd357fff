/** JMH benchmarks, and the tables of docs/performance.md. */
@NullMarked
package io.github.monogenic.mbc.benchmarks.speed;

import org.jspecify.annotations.NullMarked;
