/** Costs, and the answers about cheapest routes. */
@NullMarked
package dev.breadth.domain.cost;

import org.jspecify.annotations.NullMarked;
