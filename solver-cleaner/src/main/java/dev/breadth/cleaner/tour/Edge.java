package dev.breadth.cleaner.tour;

/** An edge as one {@code int}: its two nodes, the smaller first. */
final class Edge {
  private static final int NODE_BITS = 16;

  private Edge() {}

  static int of(int one, int other) {
    return Math.min(one, other) << NODE_BITS | Math.max(one, other);
  }

  static int from(int edge) {
    return edge >>> NODE_BITS;
  }

  static int to(int edge) {
    return edge & ((1 << NODE_BITS) - 1);
  }
}
