package dev.breadth.cleaner.tour;

import java.util.Arrays;

/** Union-find, in which each set is known by its smallest number. */
final class DisjointSets {
  private final int[] parents;

  DisjointSets(int size) {
    this.parents = new int[size];
    Arrays.setAll(parents, item -> item);
  }

  int firstOf(int item) {
    int at = item;
    while (parents[at] != at) {
      parents[at] = parents[parents[at]];
      at = parents[at];
    }
    return at;
  }

  /** Returns false if the two were together already. */
  boolean join(int one, int other) {
    int first = firstOf(one);
    int second = firstOf(other);
    parents[Math.max(first, second)] = Math.min(first, second);
    return first != second;
  }
}
