/** An index that answers many fewest-steps queries on one map. */
@NullMarked
package dev.breadth.grid.index;

import org.jspecify.annotations.NullMarked;
