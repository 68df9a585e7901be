package dev.breadth.kernel.hierarchy;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.budget.Memory;
import dev.breadth.kernel.collection.IntList;
import dev.breadth.kernel.cost.RadixHeap;

/**
 * A* through the core, between the entrances of one query's upward searches. It runs backwards, so
 * that its labels are costs to the target. A node's <i>key</i> is its label plus its lower bound
 * from the start.
 *
 * <p>On a grid, very many routes tie. So nodes whose key is the current one skip the queue: they go
 * on a stack, with the one nearest to the start on top, and the search dives for its goal.
 */
final class CoreSearch {
  private static final int LABELS_PER_PAYMENT = 4096;

  private final Core core;
  private final StartBounds startBounds;
  private final UpwardSearch start;
  private final UpwardSearch target;
  private final NodeCosts labels;

  /** The lower bound of each node that has a label. */
  private final long[] bounds;

  private final RadixHeap queue = new RadixHeap();
  private final IntList ties = new IntList();
  private long best;

  CoreSearch(Core core, StartBounds startBounds, UpwardSearch start, UpwardSearch target) {
    Memory.reserve(2L * Long.BYTES * core.size, Hierarchy.PURPOSE);
    this.core = core;
    this.startBounds = startBounds;
    this.start = start;
    this.target = target;
    this.labels = new NodeCosts(core.size);
    this.bounds = new long[core.size];
  }

  /**
   * The least cost of a route through the core, or {@code known} if that is no more.
   *
   * @param labelsRoutes whether {@link #costToTarget} will be asked
   */
  long leastCost(long known, boolean labelsRoutes, Budget budget) {
    labels.clear();
    if (!endsSharePart()) {
      return known;
    }
    best = known;
    begin();
    int margin = labelsRoutes ? 1 : 0;
    int paidFor = 0;
    while (!queue.isEmpty() && queue.leastKey() < best + margin) {
      expandNext(margin);
      if (labels.nodes.size() - paidFor >= LABELS_PER_PAYMENT) {
        budget.spend(LABELS_PER_PAYMENT);
        paidFor += LABELS_PER_PAYMENT;
      }
    }
    budget.spend(labels.nodes.size() - paidFor);
    return best;
  }

  /** The cost from a core node on: exact if it lies on a cheapest route, and never too low. */
  long costToTarget(int node) {
    return labels.costs[node];
  }

  private boolean endsSharePart() {
    int tried = -1;
    for (int first = 0; first < start.entrances.size(); first++) {
      int part = core.parts[start.entrances.get(first)];
      for (int last = 0; part != tried && last < target.entrances.size(); last++) {
        if (core.parts[target.entrances.get(last)] == part) {
          return true;
        }
      }
      tried = part;
    }
    return false;
  }

  private void begin() {
    queue.clear();
    ties.clear();
    startBounds.aim(start);
    for (int at = 0; at < target.entrances.size(); at++) {
      int node = target.entrances.get(at);
      queue.add(label(node, target.labels.costs[node]), node);
    }
  }

  /** Expands the first node of the queue, unless its entry is stale, and the ties that follow. */
  private void expandNext(int margin) {
    long key = queue.leastKey();
    int node = (int) queue.take();
    if (key == labels.costs[node] + bounds[node]) {
      ties.add(node);
    }
    while (ties.size() > 0 && key < best + margin) {
      expand(ties.removeLast(), key);
    }
  }

  private void expand(int node, long key) {
    Arcs arcs = core.backward;
    long soFar = labels.costs[node];
    int nearest = -1;
    for (int arc = arcs.offsets[node], end = arcs.offsets[node + 1]; arc < end; arc++) {
      int next = arcs.heads[arc];
      long cost = soFar + arcs.costs[arc];
      if (cost < labels.costs[next]) {
        long nextKey = label(next, cost);
        if (nextKey == key) {
          nearest = nearest < 0 ? next : stackFarther(nearest, next);
        } else if (nextKey <= best) {
          queue.add(nextKey, next);
        }
      }
    }
    if (nearest >= 0) {
      ties.add(nearest);
    }
  }

  /** Stacks the one of two nodes that is farther from the start, and returns the other. */
  private int stackFarther(int one, int other) {
    boolean isNearer = startBounds.separation(one) <= startBounds.separation(other);
    ties.add(isNearer ? other : one);
    return isNearer ? one : other;
  }

  /** Lowers the label of a node, and returns its key. */
  private long label(int node, long cost) {
    if (labels.lower(node, cost)) {
      bounds[node] = startBounds.of(node);
    }
    best = Math.min(best, cost + start.labels.costs[node]);
    return cost + bounds[node];
  }
}
