/** The shortest routes between starts and targets. */
@NullMarked
package dev.breadth.graph.pairs;

import org.jspecify.annotations.NullMarked;
