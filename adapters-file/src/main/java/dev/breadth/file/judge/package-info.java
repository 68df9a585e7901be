/** Reads and writes the test files of contest problems. */
@NullMarked
package dev.breadth.file.judge;

import org.jspecify.annotations.NullMarked;
