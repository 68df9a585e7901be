/** What all searches by cost share: a priority queue, and the way from least costs to routes. */
@NullMarked
package dev.breadth.kernel.cost;

import org.jspecify.annotations.NullMarked;
