package dev.breadth.kernel.hierarchy;

import static dev.breadth.kernel.hierarchy.Hierarchy.FAR;

/**
 * Finds the shortcuts that must replace a node: one from a neighbor to another, unless a
 * <i>witness</i> leads there around the node at no greater cost. Only witnesses of one or two arcs
 * are sought, which takes no queue. A missed one adds a needless shortcut, and does no other harm.
 *
 * <p>Each neighbor <i>visits</i> the nodes next to it, and notes its <i>excess</i> there: how much
 * more the arc to that middle node costs than the arc to the one being replaced. Two visits of the
 * same middle node make a witness if their excesses add up to 0 or less.
 */
final class Shortcuts {
  /** The rows of a node's neighbors are read for each look at it, so hubs' neighbors stay. */
  private static final int LONGEST_ROW = 512;

  private final LinkGraph graph;

  /** Bit j of entry i: there is a witness from neighbor i to neighbor j. */
  private final int[] witnesses = new int[Hierarchy.MOST_NEIGHBORS];

  /** For each node, the number of its latest visit; 0 for none. */
  private final int[] latestVisit;

  // What is known of each visit, by its number.
  private final int[] middles = new int[Hierarchy.MOST_NEIGHBORS * LONGEST_ROW + 1];
  private final int[] visitors = new int[middles.length];
  private final int[] previousVisits = new int[middles.length];
  private final long[] outExcesses = new long[middles.length];
  private final long[] inExcesses = new long[middles.length];
  private int visitCount;

  Shortcuts(LinkGraph graph) {
    this.graph = graph;
    this.latestVisit = new int[graph.nodeCount()];
  }

  /** Whether a node has few neighbors, and no more new links would replace it than it has. */
  boolean areFewFor(int node) {
    int degree = graph.degree(node);
    if (degree > Hierarchy.MOST_NEIGHBORS || isBesideHub(node)) {
      return false;
    }
    int row = graph.begin(node);
    int links = 0;
    for (int one = 0; one < degree; one++) {
      witnesses[one] = 0;
      visitAround(node, one);
      links += countLinks(row, one);
    }
    for (; visitCount > 0; visitCount--) {
      latestVisit[middles[visitCount]] = 0;
    }
    return links <= degree;
  }

  /** Adds the shortcuts of the node that {@link #areFewFor} has just accepted. */
  void addFor(int node) {
    int row = graph.begin(node);
    for (int one = 1; one < graph.degree(node); one++) {
      for (int other = 0; other < one; other++) {
        long there = cost(row, one, other);
        long back = cost(row, other, one);
        if (Math.min(there, back) < FAR) {
          graph.join(graph.neighbors[row + one], graph.neighbors[row + other], there, back);
        }
      }
    }
  }

  private boolean isBesideHub(int node) {
    for (int link = graph.begin(node); link < graph.end(node); link++) {
      if (graph.degree(graph.neighbors[link]) > LONGEST_ROW) {
        return true;
      }
    }
    return false;
  }

  /** How many of the earlier neighbors need a link to this one. */
  private int countLinks(int row, int one) {
    int links = 0;
    for (int other = 0; other < one; other++) {
      links += Math.min(cost(row, one, other), cost(row, other, one)) < FAR ? 1 : 0;
    }
    return links;
  }

  /** The cost of the shortcut between two neighbors, or {@code FAR} if none is needed. */
  private long cost(int row, int from, int to) {
    return (witnesses[from] & 1 << to) != 0
        ? FAR
        : Math.min(FAR, graph.inCosts[row + from] + graph.outCosts[row + to]);
  }

  private void visitAround(int node, int one) {
    int own = graph.begin(node) + one;
    int neighbor = graph.neighbors[own];
    long toNode = graph.inCosts[own];
    long fromNode = graph.outCosts[own];
    for (int link = graph.begin(neighbor), end = graph.end(neighbor); link < end; link++) {
      // The link back to the node stands for staying put, which finds witnesses of one arc.
      boolean isBack = graph.neighbors[link] == node;
      visit(
          isBack ? neighbor : graph.neighbors[link],
          one,
          (isBack ? 0 : graph.outCosts[link]) - toNode,
          (isBack ? 0 : graph.inCosts[link]) - fromNode);
    }
  }

  private void visit(int middle, int one, long outExcess, long inExcess) {
    for (int visit = latestVisit[middle]; visit != 0; visit = previousVisits[visit]) {
      int other = visitors[visit];
      witnesses[one] |= outExcess + inExcesses[visit] <= 0 ? 1 << other : 0;
      witnesses[other] |= outExcesses[visit] + inExcess <= 0 ? 1 << one : 0;
    }
    int visit = ++visitCount;
    middles[visit] = middle;
    visitors[visit] = one;
    outExcesses[visit] = outExcess;
    inExcesses[visit] = inExcess;
    previousVisits[visit] = latestVisit[middle];
    latestVisit[middle] = visit;
  }
}
