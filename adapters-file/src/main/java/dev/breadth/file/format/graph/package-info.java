/** What all formats of graphs share: their options, the rule on direction, and their limits. */
@NullMarked
package dev.breadth.file.format.graph;

import org.jspecify.annotations.NullMarked;
