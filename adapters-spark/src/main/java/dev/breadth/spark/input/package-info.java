/** Reads a table on the executors, in pieces, with the readers that one machine uses. */
@NullMarked
package dev.breadth.spark.input;

import org.jspecify.annotations.NullMarked;
