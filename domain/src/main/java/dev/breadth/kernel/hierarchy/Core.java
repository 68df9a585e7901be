package dev.breadth.kernel.hierarchy;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.budget.Memory;
import dev.breadth.kernel.collection.IntList;
import dev.breadth.kernel.cost.RadixHeap;
import java.util.Arrays;

/** The nodes that contraction left. They are numbered from 0, and their arcs stay among them. */
final class Core {
  private static final int CHECK_EVERY = 1 << 14;

  final int size;
  final Arcs forward;
  final Arcs backward;

  /** The same for two nodes just if arcs connect them, in whichever direction. */
  final int[] parts;

  final int partCount;

  Core(int size, Arcs forward, Arcs backward) {
    this.size = size;
    this.forward = forward;
    this.backward = backward;
    this.parts = new int[size];
    this.partCount = labelParts();
  }

  /** The least cost of each node along these arcs from any source, by Dijkstra's algorithm. */
  long[] costsFrom(int[] sources, Arcs arcs, Budget budget) {
    Memory.reserve((long) Long.BYTES * size, Hierarchy.PURPOSE);
    long[] costs = new long[size];
    Arrays.fill(costs, Hierarchy.FAR);
    for (int source : sources) {
      costs[source] = 0;
    }
    spread(sources, costs, arcs, budget);
    return costs;
  }

  /** Lowers the costs of all nodes to what they are by way of these sources, which have theirs. */
  void spread(int[] sources, long[] costs, Arcs arcs, Budget budget) {
    RadixHeap queue = new RadixHeap();
    for (int source : sources) {
      queue.add(costs[source], source);
    }
    for (int steps = 0; !queue.isEmpty(); steps++) {
      if (steps % CHECK_EVERY == 0) {
        budget.check();
      }
      settleNext(arcs, costs, queue);
    }
  }

  private static void settleNext(Arcs arcs, long[] costs, RadixHeap queue) {
    long soFar = queue.leastKey();
    int node = (int) queue.take();
    if (soFar > costs[node]) {
      return;
    }
    for (int arc = arcs.offsets[node], end = arcs.offsets[node + 1]; arc < end; arc++) {
      long cost = soFar + arcs.costs[arc];
      if (cost < costs[arcs.heads[arc]]) {
        costs[arcs.heads[arc]] = cost;
        queue.add(cost, arcs.heads[arc]);
      }
    }
  }

  private int labelParts() {
    Arrays.fill(parts, -1);
    int labeled = 0;
    IntList waiting = new IntList();
    for (int first = 0; first < size; first++) {
      if (parts[first] < 0) {
        parts[first] = labeled++;
        waiting.add(first);
      }
      while (waiting.size() > 0) {
        int node = waiting.removeLast();
        labelNeighbors(node, forward, waiting);
        labelNeighbors(node, backward, waiting);
      }
    }
    return labeled;
  }

  private void labelNeighbors(int node, Arcs arcs, IntList waiting) {
    for (int arc = arcs.offsets[node]; arc < arcs.offsets[node + 1]; arc++) {
      if (parts[arcs.heads[arc]] < 0) {
        parts[arcs.heads[arc]] = parts[node];
        waiting.add(arcs.heads[arc]);
      }
    }
  }
}
