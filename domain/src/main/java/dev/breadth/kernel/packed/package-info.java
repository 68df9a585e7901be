/** Parallel and bidirectional breadth-first search of states that are packed in a {@code long}. */
@NullMarked
package dev.breadth.kernel.packed;

import org.jspecify.annotations.NullMarked;
