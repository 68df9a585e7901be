/** The searches that work on any rules. They define every answer. */
@NullMarked
package dev.breadth.kernel.general;

import org.jspecify.annotations.NullMarked;
