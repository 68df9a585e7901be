/** Graphs as programs write them down: lists of neighbors, and squares of 0s and 1s. */
@NullMarked
package dev.breadth.file.format.graph.lists;

import org.jspecify.annotations.NullMarked;
