/** Writes results as text, JSON or CSV, to a stream or a file. */
@NullMarked
package dev.breadth.file.output;

import org.jspecify.annotations.NullMarked;
