package dev.breadth.grid.index;

import dev.breadth.domain.budget.Memory;
import dev.breadth.kernel.collection.IntList;
import java.util.Arrays;

/** An undirected graph with lengths, which can be edited. It holds each link at both its ends. */
final class CornerGraph {
  private static final int CHECK_EVERY = 1024;
  private static final int BYTES_A_CORNER = 120;

  /** For each node, pairs of a neighbor and the steps to it. */
  private final int[][] lists;

  /** How many ints of each list are in use. */
  private final int[] ends;

  private CornerGraph(int count) {
    this.lists = new int[count][];
    this.ends = new int[count];
    Arrays.fill(lists, new int[0]);
  }

  /** CornerGraph the corners, which lie at {@code cells}. */
  static CornerGraph between(CornerTable corners, int[] cells, Runnable checkpoint) {
    Memory.reserve((long) cells.length * BYTES_A_CORNER, PairIndex.PURPOSE);
    CornerGraph links = new CornerGraph(cells.length);
    IntList found = new IntList();
    for (int corner = 0; corner < cells.length; corner++) {
      if (corner % CHECK_EVERY == 0) {
        checkpoint.run();
      }
      found.clear();
      corners.scanOnward(cells[corner], found);
      links.addAll(corner, found);
    }
    return links;
  }

  /** The scans find no link twice, so there is no need to look for it. */
  private void addAll(int node, IntList found) {
    for (int at = 0; at < found.size(); at += 2) {
      append(node, found.get(at), found.get(at + 1));
      append(found.get(at), node, found.get(at + 1));
    }
  }

  int count() {
    return ends.length;
  }

  /** Pairs of a neighbor and the steps to it, up to {@link #end}. */
  int[] of(int node) {
    return lists[node];
  }

  int end(int node) {
    return ends[node];
  }

  /** Adds a link, or shortens the one that is there. */
  void join(int one, int other, int steps) {
    put(one, other, steps);
    put(other, one, steps);
  }

  /** Takes a node out of its neighbors' lists. Its own list stays as it is. */
  void detach(int node) {
    for (int at = 0; at < ends[node]; at += 2) {
      int neighbor = lists[node][at];
      int position = find(neighbor, node);
      int[] list = lists[neighbor];
      ends[neighbor] -= 2;
      list[position] = list[ends[neighbor]];
      list[position + 1] = list[ends[neighbor] + 1];
    }
  }

  private void put(int node, int neighbor, int steps) {
    int position = find(node, neighbor);
    if (position < ends[node]) {
      lists[node][position + 1] = Math.min(lists[node][position + 1], steps);
    } else {
      append(node, neighbor, steps);
    }
  }

  private void append(int node, int neighbor, int steps) {
    int position = ends[node];
    if (position == lists[node].length) {
      lists[node] = Arrays.copyOf(lists[node], Math.max(12, 2 * position));
    }
    lists[node][position] = neighbor;
    lists[node][position + 1] = steps;
    ends[node] += 2;
  }

  private int find(int owner, int wanted) {
    int[] list = lists[owner];
    int end = ends[owner];
    int position = 0;
    while (position < end && list[position] != wanted) {
      position += 2;
    }
    return position;
  }
}
