package dev.breadth.graph.cost;

import dev.breadth.kernel.collection.StateTables;
import java.util.Arrays;

/** A growing list of vertices, each with the cost that it had when it was added. */
final class Entries {
  /** Pairs of a vertex and its cost. */
  private long[] pairs = new long[16];

  private int size;

  int size() {
    return size;
  }

  int vertex(int index) {
    return (int) pairs[2 * index];
  }

  long cost(int index) {
    return pairs[2 * index + 1];
  }

  void add(int vertex, long cost) {
    if (2 * size == pairs.length) {
      grow();
    }
    pairs[2 * size] = vertex;
    pairs[2 * size + 1] = cost;
    size++;
  }

  private void grow() {
    pairs = Arrays.copyOf(pairs, 2 * StateTables.doubled(size, 2 * Long.BYTES));
  }

  void clear() {
    size = 0;
  }
}
