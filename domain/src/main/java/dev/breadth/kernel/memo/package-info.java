/** What searches keep between queries: indexes, and scratch space. */
@NullMarked
package dev.breadth.kernel.memo;

import org.jspecify.annotations.NullMarked;
