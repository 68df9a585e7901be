/** The Java side of the benchmarks. */
@NullMarked
package dev.breadth.benchmarks;

import org.jspecify.annotations.NullMarked;
