/** Contest problems on grids. */
@NullMarked
package dev.breadth.grid.judge;

import org.jspecify.annotations.NullMarked;
