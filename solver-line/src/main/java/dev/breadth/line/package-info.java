/** Fewest moves between two numbers. */
@NullMarked
package dev.breadth.line;

import org.jspecify.annotations.NullMarked;
