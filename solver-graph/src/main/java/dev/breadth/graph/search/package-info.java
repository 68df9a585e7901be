/** Searches outwards from a set of starts, and the view of a graph that all kernels take. */
@NullMarked
package dev.breadth.graph.search;

import org.jspecify.annotations.NullMarked;
