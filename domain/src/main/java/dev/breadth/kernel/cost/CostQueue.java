package dev.breadth.kernel.cost;

import dev.breadth.kernel.collection.StateTables;
import java.util.Arrays;

/**
 * A priority queue of nodes: a heap with four children to a parent, which has half the levels of a
 * binary one. The least cost comes first, then the least rank, and then the least node. A node
 * whose cost falls is added again, and its stale entry is left for the caller to skip.
 */
public final class CostQueue {
  /** Pairs of a cost, and a rank above a node. */
  private long[] entries = new long[64];

  private int size;

  public boolean isEmpty() {
    return size == 0;
  }

  public int size() {
    return size;
  }

  public void clear() {
    size = 0;
  }

  public long leastCost() {
    return entries[0];
  }

  /** The rank that the first node was added with. */
  public int leastRank() {
    return (int) (entries[1] >>> Integer.SIZE);
  }

  /** Adds a node, with a rank from 0 that breaks ties between equal costs. */
  public void add(int node, long cost, int rank) {
    if (2 * size == entries.length) {
      entries = Arrays.copyOf(entries, 2 * StateTables.doubled(size, 2 * Long.BYTES));
    }
    long tie = (long) rank << Integer.SIZE | node;
    int at = size++;
    for (int parent = (at - 1) >> 2;
        at > 0 && isBefore(cost, tie, parent);
        parent = (at - 1) >> 2) {
      put(at, entries[2 * parent], entries[2 * parent + 1]);
      at = parent;
    }
    put(at, cost, tie);
  }

  /** Removes the first node. */
  public int take() {
    int first = (int) entries[1];
    size--;
    long cost = entries[2 * size];
    long tie = entries[2 * size + 1];
    int at = 0;
    for (int child = 1; child < size; child = 4 * at + 1) {
      int least = child;
      for (int other = child + 1; other < Math.min(child + 4, size); other++) {
        least = isBefore(entries[2 * other], entries[2 * other + 1], least) ? other : least;
      }
      if (isBefore(cost, tie, least)) {
        break;
      }
      put(at, entries[2 * least], entries[2 * least + 1]);
      at = least;
    }
    put(at, cost, tie);
    return first;
  }

  private boolean isBefore(long cost, long tie, int at) {
    return cost < entries[2 * at] || (cost == entries[2 * at] && tie < entries[2 * at + 1]);
  }

  private void put(int at, long cost, long tie) {
    entries[2 * at] = cost;
    entries[2 * at + 1] = tie;
  }
}
