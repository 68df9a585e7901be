/** Breadth-first search of a grid, 64 cells at a time. */
@NullMarked
package dev.breadth.kernel.tile;

import org.jspecify.annotations.NullMarked;
