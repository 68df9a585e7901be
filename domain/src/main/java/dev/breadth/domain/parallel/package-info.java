/** Threads for one search or one load. */
@NullMarked
package dev.breadth.domain.parallel;

import org.jspecify.annotations.NullMarked;
