package dev.breadth.file.format.graph;

/** What a file says about the direction of its edges. */
public enum Direction {
  DIRECTED,
  UNDIRECTED,
  UNSAID
}
