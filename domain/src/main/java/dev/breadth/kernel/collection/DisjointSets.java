package dev.breadth.kernel.collection;

import dev.breadth.domain.budget.Memory;
import java.util.Arrays;

/** Union-find, in which each set is known by its smallest number. */
public final class DisjointSets {
  private final int[] parents;

  public DisjointSets(int size) {
    Memory.reserve((long) Integer.BYTES * size, "the search for components");
    this.parents = new int[size];
    Arrays.setAll(parents, item -> item);
  }

  public int firstOf(int item) {
    int at = item;
    while (parents[at] != at) {
      parents[at] = parents[parents[at]];
      at = parents[at];
    }
    return at;
  }

  /** Returns false if the two were together already. */
  public boolean join(int one, int other) {
    int first = firstOf(one);
    int second = firstOf(other);
    parents[Math.max(first, second)] = Math.min(first, second);
    return first != second;
  }
}
