/** Formats with an edge or a vertex on each line, parsed as bytes on all cores. */
@NullMarked
package dev.breadth.file.format.graph.lines;

import org.jspecify.annotations.NullMarked;
