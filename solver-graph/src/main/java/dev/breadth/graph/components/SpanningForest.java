package dev.breadth.graph.components;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.graph.Adjacency;
import dev.breadth.graph.search.Bits;
import dev.breadth.graph.search.GraphView;
import dev.breadth.kernel.collection.DisjointSets;
import dev.breadth.kernel.parallel.StateCounter;
import java.util.OptionalInt;

/**
 * Connected components by union and find, with direction ignored. It is slower than {@link
 * ConnectedComponents}, but knows each vertex's. A component's root is its lowest vertex.
 */
public final class SpanningForest {

  private final GraphView view;
  private final DisjointSets trees;
  private OptionalInt onCycle = OptionalInt.empty();

  public SpanningForest(GraphView view, Budget budget) {
    this.view = view;
    this.trees = new DisjointSets(view.vertexBound());
    long[] avoided = view.avoidedBits();
    StateCounter counter = new StateCounter(budget);
    for (int vertex = 0; vertex < view.vertexBound(); vertex++) {
      if (!Bits.has(avoided, vertex)) {
        joinNeighbors(vertex, avoided);
      }
      counter.add(1);
    }
    counter.flush();
  }

  private void joinNeighbors(int vertex, long[] avoided) {
    Adjacency out = view.out();
    for (int arc = out.offsets()[vertex]; arc < out.offsets()[vertex + 1]; arc++) {
      int neighbor = out.targets()[arc];
      if ((neighbor < vertex || view.graph().isDirected()) && !Bits.has(avoided, neighbor)) {
        boolean closesCycle = !trees.join(vertex, neighbor);
        if (closesCycle && onCycle.isEmpty()) {
          onCycle = OptionalInt.of(vertex);
        }
      }
    }
  }

  public int rootOf(int vertex) {
    return trees.firstOf(vertex);
  }

  /** A vertex that lies on a cycle, if the graph is undirected and has one. */
  public OptionalInt onCycle() {
    return onCycle;
  }
}
