/** Contest problems on the number line. */
@NullMarked
package dev.breadth.line.judge;

import org.jspecify.annotations.NullMarked;
