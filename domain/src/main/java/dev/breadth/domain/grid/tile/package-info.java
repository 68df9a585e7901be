/** The search for plain four and eight moves, 64 cells at a time. Start at {@code TileSearch}. */
@NullMarked
package dev.breadth.domain.grid.tile;

import org.jspecify.annotations.NullMarked;
