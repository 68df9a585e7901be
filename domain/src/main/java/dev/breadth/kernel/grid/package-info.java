/** Searches of a grid that suit any mover. */
@NullMarked
package dev.breadth.kernel.grid;

import org.jspecify.annotations.NullMarked;
