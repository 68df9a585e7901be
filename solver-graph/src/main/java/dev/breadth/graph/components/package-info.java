/** Connected and strong components, and the test for a bipartite graph. */
@NullMarked
package dev.breadth.graph.components;

import org.jspecify.annotations.NullMarked;
