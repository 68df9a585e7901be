/** The exact diameter, from as few searches as will prove it. */
@NullMarked
package dev.breadth.graph.diameter;

import org.jspecify.annotations.NullMarked;
