/** Searches that go by the rows of a table, and not only by the edges of its graph. */
@NullMarked
package dev.breadth.graph.table;

import org.jspecify.annotations.NullMarked;
