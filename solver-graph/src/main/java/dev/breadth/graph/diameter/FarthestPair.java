package dev.breadth.graph.diameter;

/** The two vertices that are farthest apart so far, and their distance. Searches update it. */
public final class FarthestPair {
  public int steps;
  public int from;
  public int to;

  FarthestPair(int anyVertex) {
    this.from = anyVertex;
    this.to = anyVertex;
  }
}
