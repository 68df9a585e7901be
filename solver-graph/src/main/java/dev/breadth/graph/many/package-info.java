/** Searches from many starts, and the tables and scores that follow from them. */
@NullMarked
package dev.breadth.graph.many;

import org.jspecify.annotations.NullMarked;
