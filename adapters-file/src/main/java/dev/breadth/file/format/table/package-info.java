/**
 * Tables of any format: their rows, their header, and the two columns that hold the ends of an edge
 * or a route.
 */
@NullMarked
package dev.breadth.file.format.table;

import org.jspecify.annotations.NullMarked;
