/** Cheapest routes in a graph whose edges have costs. */
@NullMarked
package dev.breadth.graph.cost;

import org.jspecify.annotations.NullMarked;
