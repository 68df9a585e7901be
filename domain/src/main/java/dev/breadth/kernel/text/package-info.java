/** Reads the numbers and times that tables hold as text. */
@NullMarked
package dev.breadth.kernel.text;

import org.jspecify.annotations.NullMarked;
