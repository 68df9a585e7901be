/**
 * Fewest hops in a graph, and facts about its shape. Java callers start at {@link
 * dev.breadth.graph.Network}.
 */
@NullMarked
package dev.breadth.graph;

import org.jspecify.annotations.NullMarked;
