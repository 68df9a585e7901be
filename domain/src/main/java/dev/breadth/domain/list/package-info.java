/** Lists of primitives for kernels. */
@NullMarked
package dev.breadth.domain.list;

import org.jspecify.annotations.NullMarked;
