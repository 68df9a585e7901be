/** Maps of square cells, and how a mover gets about on them. */
@NullMarked
package dev.breadth.domain.grid;

import org.jspecify.annotations.NullMarked;
