package dev.breadth.cleaner.tour;

import java.util.Arrays;

/** A cycle through all nodes, as an array and its inverse. */
final class ArrayTour {
  private final int[] nodes;
  private final int[] positions;

  /** Takes over {@code nodes}. */
  ArrayTour(int[] nodes) {
    this.nodes = nodes;
    this.positions = new int[nodes.length];
    for (int position = 0; position < nodes.length; position++) {
      positions[nodes[position]] = position;
    }
  }

  ArrayTour copy() {
    return new ArrayTour(nodes.clone());
  }

  void copyFrom(ArrayTour other) {
    System.arraycopy(other.nodes, 0, nodes, 0, nodes.length);
    System.arraycopy(other.positions, 0, positions, 0, nodes.length);
  }

  /** The node {@code offset} places on; an offset is at most the size, either way. */
  int after(int node, int offset) {
    int position = positions[node] + offset;
    return nodes[wrap(position >= nodes.length ? position - nodes.length : position)];
  }

  /** Whether going from {@code first} to {@code last} in a direction, 1 or -1, meets a node. */
  boolean passes(int first, int last, int direction, int node) {
    return wrap((positions[node] - positions[first]) * direction)
        <= wrap((positions[last] - positions[first]) * direction);
  }

  /** Replaces the edges a-b and c-d, which point the same way round, with a-c and b-d. */
  void exchange(int a, int b, int c, int d) {
    if (after(a, 1) == b) {
      reverseShorter(b, c, d, a);
    } else {
      reverseShorter(c, b, a, d);
    }
  }

  private void reverseShorter(int first, int last, int otherFirst, int otherLast) {
    if (2 * wrap(positions[last] - positions[first]) < nodes.length) {
      reverse(positions[first], positions[last]);
    } else {
      reverse(positions[otherFirst], positions[otherLast]);
    }
  }

  private void reverse(int first, int last) {
    int low = first;
    int high = last;
    for (int swaps = (wrap(last - first) + 1) / 2; swaps > 0; swaps--) {
      int moved = nodes[low];
      place(nodes[high], low);
      place(moved, high);
      low = low + 1 == nodes.length ? 0 : low + 1;
      high = wrap(high - 1);
    }
  }

  private void place(int node, int position) {
    nodes[position] = node;
    positions[node] = position;
  }

  private int wrap(int position) {
    return position < 0 ? position + nodes.length : position;
  }

  /** The stops, going from the start away from the end. */
  int[] stopsInOrder(Legs legs) {
    int direction = after(Legs.START, 1) == legs.end() ? -1 : 1;
    int[] order = new int[legs.stops()];
    Arrays.setAll(order, index -> after(Legs.START, (index + 1) * direction));
    return order;
  }
}
