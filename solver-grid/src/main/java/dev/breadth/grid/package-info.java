/** Fewest moves on a map. Java callers start at {@code Navigator}. */
@NullMarked
package dev.breadth.grid;

import org.jspecify.annotations.NullMarked;
