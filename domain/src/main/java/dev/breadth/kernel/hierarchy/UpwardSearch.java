package dev.breadth.kernel.hierarchy;

import dev.breadth.kernel.collection.IntList;
import dev.breadth.kernel.cost.CostQueue;

/**
 * The search from one end of a query. It follows arcs to nodes that were contracted later, until it
 * enters the core. Those arcs form no cycle, so it takes nodes in the order of their contraction,
 * and each only once.
 */
final class UpwardSearch {
  final NodeCosts labels;

  /** The core nodes that it has reached. */
  final IntList entrances = new IntList();

  private final Arcs arcs;
  private final int coreSize;
  private final CostQueue queue = new CostQueue();

  UpwardSearch(Arcs arcs, int coreSize) {
    this.arcs = arcs;
    this.coreSize = coreSize;
    this.labels = new NodeCosts(arcs.nodeCount());
  }

  void reach(int node, long cost) {
    if (labels.lower(node, cost)) {
      if (node < coreSize) {
        entrances.add(node);
      } else {
        queue.add(node, -node, 0);
      }
    }
  }

  void run() {
    while (!queue.isEmpty()) {
      leave(queue.take());
    }
  }

  private void leave(int node) {
    long soFar = labels.costs[node];
    for (int arc = arcs.offsets[node], end = arcs.offsets[node + 1]; arc < end; arc++) {
      reach(arcs.heads[arc], soFar + arcs.costs[arc]);
    }
  }

  /** The least cost by way of a node that both searches reached, or {@link Hierarchy#FAR}. */
  long meet(UpwardSearch other) {
    long best = Hierarchy.FAR;
    for (int at = 0; at < labels.nodes.size(); at++) {
      int node = labels.nodes.get(at);
      best = Math.min(best, labels.costs[node] + other.labels.costs[node]);
    }
    return best;
  }

  void clear() {
    labels.clear();
    entrances.clear();
  }
}
