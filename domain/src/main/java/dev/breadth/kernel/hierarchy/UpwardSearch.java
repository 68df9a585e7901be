package dev.breadth.kernel.hierarchy;

import dev.breadth.kernel.collection.IntList;

/**
 * The search from one end of a query. It follows arcs to nodes that were contracted later, until it
 * enters the core. Those arcs form no cycle, so it takes nodes in the order of their contraction,
 * and each only once.
 *
 * <p>That order is by falling number, so the queue is a bit for each node, in {@code waiting}. A
 * bit for each word of that, in {@code filled}, lets the search skip the empty ones.
 */
final class UpwardSearch {
  final NodeCosts labels;

  /** The core nodes that it has reached. */
  final IntList entrances = new IntList();

  private final Arcs arcs;
  private final int coreSize;
  private final long[] waiting;
  private final long[] filled;

  UpwardSearch(Arcs arcs, int coreSize) {
    this.arcs = arcs;
    this.coreSize = coreSize;
    this.labels = new NodeCosts(arcs.nodeCount());
    this.waiting = new long[arcs.nodeCount() / Long.SIZE + 1];
    this.filled = new long[waiting.length / Long.SIZE + 1];
  }

  /** Call {@link #run} afterwards. Whether a node is new is hard to predict, so it does not ask. */
  void reach(int node, long cost) {
    labels.costs[node] = Math.min(labels.costs[node], cost);
    waiting[node >>> 6] |= 1L << node;
    filled[node >>> 12] |= 1L << (node >>> 6);
  }

  void run() {
    for (int group = filled.length - 1; group >= 0; group--) {
      while (filled[group] != 0) {
        int word = group * Long.SIZE + highestBit(filled[group]);
        while (waiting[word] != 0) {
          int node = word * Long.SIZE + highestBit(waiting[word]);
          waiting[word] ^= 1L << node;
          leave(node);
        }
        filled[group] ^= 1L << word;
      }
    }
  }

  private static int highestBit(long bits) {
    return Long.SIZE - 1 - Long.numberOfLeadingZeros(bits);
  }

  private void leave(int node) {
    labels.nodes.add(node);
    if (node < coreSize) {
      entrances.add(node);
      return;
    }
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
