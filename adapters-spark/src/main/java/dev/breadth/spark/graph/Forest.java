package dev.breadth.spark.graph;

import dev.breadth.kernel.collection.IntList;

/** Union-find over the numbers from 0, which grows as they are added. */
final class Forest {
  private final IntList parents = new IntList();

  /** Makes sure that the numbers below {@code count} are there. */
  void growTo(int count) {
    while (parents.size() < count) {
      parents.add(parents.size());
    }
  }

  int root(int node) {
    int[] parent = parents.array();
    int at = node;
    while (parent[at] != at) {
      parent[at] = parent[parent[at]];
      at = parent[at];
    }
    return at;
  }

  void join(int one, int other) {
    int first = root(one);
    int second = root(other);
    parents.array()[Math.max(first, second)] = Math.min(first, second);
  }
}
