/** The options that solvers on grids share, and what they mean for a given map. */
@NullMarked
package dev.breadth.spi.grid;

import org.jspecify.annotations.NullMarked;
