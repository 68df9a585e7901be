/** Tables of the distances between many starts and many targets, for any solver. */
@NullMarked
package dev.breadth.kernel.table;

import org.jspecify.annotations.NullMarked;
