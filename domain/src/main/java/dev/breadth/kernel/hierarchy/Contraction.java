package dev.breadth.kernel.hierarchy;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.budget.Memory;
import dev.breadth.kernel.collection.IntList;

/**
 * Takes nodes out of a graph while that keeps it sparse, and adds the shortcuts that keep the least
 * costs among the rest. Dead ends, corridors and side streets vanish. What stays is the core.
 *
 * <p>It works in rounds, none of which takes two neighbors, so that a chain halves in each. A node
 * keeps the links that it had when taken, and these all lead to later rounds or to the core.
 */
final class Contraction {
  /** No chain of upward arcs is longer than this, so a recursion may follow them. */
  private static final int MOST_ROUNDS = 200;

  private static final int CHECK_EVERY = 1024;
  private static final int NEVER = Integer.MAX_VALUE;

  private final LinkGraph graph;
  private final Shortcuts shortcuts;
  private final IntList taken = new IntList();

  /** The first round in which a node is worth a look: the one after its links last changed. */
  private final int[] due;

  private Contraction(LinkGraph graph) {
    Memory.reserve(6L * Integer.BYTES * graph.nodeCount(), Hierarchy.PURPOSE);
    this.graph = graph;
    this.shortcuts = new Shortcuts(graph);
    this.due = new int[graph.nodeCount()];
  }

  /** Edits {@code graph}, and lists the nodes in the order in which they were taken. */
  static IntList contract(LinkGraph graph, Budget budget) {
    Contraction contraction = new Contraction(graph);
    IntList waiting = new IntList();
    for (int node = 0; node < graph.nodeCount(); node++) {
      waiting.add(node);
    }
    for (int round = 0; round < MOST_ROUNDS && waiting.size() > 0; round++) {
      IntList next = new IntList();
      for (int at = 0; at < waiting.size(); at++) {
        if (at % CHECK_EVERY == 0) {
          budget.check();
        }
        contraction.consider(waiting.get(at), round, next);
      }
      waiting = next;
    }
    return contraction.taken;
  }

  private void consider(int node, int round, IntList next) {
    if (due[node] > round || !shortcuts.areFewFor(node)) {
      return;
    }
    due[node] = NEVER;
    taken.add(node);
    graph.detach(node);
    shortcuts.addFor(node);
    for (int link = graph.begin(node); link < graph.end(node); link++) {
      int neighbor = graph.neighbors[link];
      if (due[neighbor] <= round) {
        due[neighbor] = round + 1;
        next.add(neighbor);
      }
    }
  }
}
