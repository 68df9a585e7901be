package dev.breadth.graph.pairs;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.budget.Memory;
import dev.breadth.domain.graph.Adjacency;
import dev.breadth.graph.search.GraphView;
import dev.breadth.kernel.hierarchy.Hierarchy;
import dev.breadth.kernel.hierarchy.LinkGraph;
import java.util.Arrays;
import java.util.function.IntToLongFunction;

/**
 * Copies a graph for contraction. The arcs to and from a vertex become one link for each neighbor.
 */
final class Links {
  private static final int CHECK_EVERY = 1 << 14;

  private final GraphView view;
  private final LinkGraph graph;

  /** For the vertex in hand, the cost of the arc from each neighbor that has no link yet. */
  private final long[] costsFrom;

  private Links(GraphView view) {
    Memory.reserve((long) (Integer.BYTES + Long.BYTES) * view.vertexBound(), Hierarchy.PURPOSE);
    int[] room = new int[view.vertexBound()];
    Arrays.setAll(room, vertex -> Math.max(view.out().degree(vertex), view.in().degree(vertex)));
    this.view = view;
    this.graph = new LinkGraph(room, /* isSymmetric= */ !view.graph().isDirected());
    this.costsFrom = new long[view.vertexBound()];
    Arrays.fill(costsFrom, Hierarchy.FAR);
  }

  /** Without {@code hasCosts}, each arc costs 1. */
  static LinkGraph of(GraphView view, boolean hasCosts, Budget budget) {
    Links links = new Links(view);
    IntToLongFunction outCosts = costs(view.out(), hasCosts);
    IntToLongFunction inCosts = costs(view.in(), hasCosts);
    for (int vertex = 0; vertex < view.vertexBound(); vertex++) {
      if (vertex % CHECK_EVERY == 0) {
        budget.check();
      }
      if (!view.avoids(vertex)) {
        links.link(vertex, outCosts, inCosts);
      }
    }
    return links.graph;
  }

  private static IntToLongFunction costs(Adjacency rows, boolean hasCosts) {
    return hasCosts ? rows.costs().orElseThrow().units()::get : _ -> 1;
  }

  private void link(int vertex, IntToLongFunction outCosts, IntToLongFunction inCosts) {
    Adjacency out = view.out();
    Adjacency in = view.in();
    for (int arc = in.offsets()[vertex]; arc < in.offsets()[vertex + 1]; arc++) {
      costsFrom[in.targets()[arc]] = inCosts.applyAsLong(arc);
    }
    for (int arc = out.offsets()[vertex]; arc < out.offsets()[vertex + 1]; arc++) {
      append(vertex, out.targets()[arc], outCosts.applyAsLong(arc));
    }
    for (int arc = in.offsets()[vertex]; arc < in.offsets()[vertex + 1]; arc++) {
      append(vertex, in.targets()[arc], Hierarchy.FAR);
    }
  }

  private void append(int vertex, int neighbor, long outCost) {
    if (Math.min(outCost, costsFrom[neighbor]) < Hierarchy.FAR && !view.avoids(neighbor)) {
      graph.append(vertex, neighbor, outCost, costsFrom[neighbor]);
    }
    costsFrom[neighbor] = Hierarchy.FAR;
  }
}
