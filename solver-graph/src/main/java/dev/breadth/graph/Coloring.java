package dev.breadth.graph;

import java.util.List;

/** Whether a graph is bipartite, with the proof either way. */
public sealed interface Coloring {
  /**
   * Every edge joins the two sides. Both are ascending, and the lowest vertex of each component is
   * on the first.
   */
  record Sides(List<Integer> first, List<Integer> second) implements Coloring {}

  /** An odd number of distinct vertices, each joined to the next and the last to the first. */
  record OddCycle(List<Integer> vertices) implements Coloring {}
}
