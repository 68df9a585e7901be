/** Graphs with named vertices, stored as compressed rows, and the means to build them. */
@NullMarked
package dev.breadth.domain.graph;

import org.jspecify.annotations.NullMarked;
