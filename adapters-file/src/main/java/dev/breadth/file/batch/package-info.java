/** Batch files: their lines, and the output that can be resumed. */
@NullMarked
package dev.breadth.file.batch;

import org.jspecify.annotations.NullMarked;
