/** Cycles, and the order of a graph that has none. */
@NullMarked
package dev.breadth.graph.cycles;

import org.jspecify.annotations.NullMarked;
