package dev.breadth.kernel.hierarchy;

import dev.breadth.domain.budget.Memory;
import dev.breadth.kernel.collection.IntList;
import java.util.Arrays;

/** A cost for each node, at first {@link Hierarchy#FAR}. Clearing takes as long as setting did. */
final class NodeCosts {
  final long[] costs;

  /** The nodes that have a cost. */
  final IntList nodes = new IntList();

  NodeCosts(int nodeCount) {
    Memory.reserve((long) Long.BYTES * nodeCount, Hierarchy.PURPOSE);
    this.costs = new long[nodeCount];
    Arrays.fill(costs, Hierarchy.FAR);
  }

  /** Keeps the lower of the node's cost and this one, and tells whether that is its first. */
  boolean lower(int node, long cost) {
    long known = costs[node];
    costs[node] = Math.min(known, cost);
    if (known == Hierarchy.FAR && cost < known) {
      nodes.add(node);
      return true;
    }
    return false;
  }

  void clear() {
    for (int at = 0; at < nodes.size(); at++) {
      costs[nodes.get(at)] = Hierarchy.FAR;
    }
    nodes.clear();
  }
}
