/** Formats that declare vertices with attributes, in nested text: GraphML, GML and DOT. */
@NullMarked
package dev.breadth.file.format.graph.markup;

import org.jspecify.annotations.NullMarked;
