/** Contest problems on graphs. */
@NullMarked
package dev.breadth.graph.judge;

import org.jspecify.annotations.NullMarked;
