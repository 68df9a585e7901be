/** Breadth-first search within a job on Apache Spark. */
@NullMarked
package dev.breadth.spark;

import org.jspecify.annotations.NullMarked;
