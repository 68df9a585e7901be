/** Threads that work on one search together. */
@NullMarked
package dev.breadth.kernel.parallel;

import org.jspecify.annotations.NullMarked;
