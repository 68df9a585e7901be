/** An index for many cheapest-route queries on one graph, and the choice of when to build one. */
@NullMarked
package dev.breadth.kernel.hierarchy;

import org.jspecify.annotations.NullMarked;
