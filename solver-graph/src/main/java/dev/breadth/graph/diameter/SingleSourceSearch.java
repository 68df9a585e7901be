package dev.breadth.graph.diameter;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.budget.Limits;
import dev.breadth.graph.search.GraphView;
import dev.breadth.graph.search.Neighborhood;
import dev.breadth.graph.search.VertexDepths;

/**
 * Runs searches from single vertices, in one direction, and keeps the farthest pair that any of
 * them has found. That pair's distance is the lower bound on the diameter.
 */
final class SingleSourceSearch {
  final GraphView view;
  final Budget budget;
  private final boolean isBackward;
  private final FarthestPair best; // shared with the opposite direction

  SingleSourceSearch(GraphView view, boolean isBackward, Budget budget, FarthestPair best) {
    this.view = view;
    this.isBackward = isBackward;
    this.budget = budget;
    this.best = best;
  }

  /** The searches that follow edges the other way. */
  SingleSourceSearch opposite() {
    return new SingleSourceSearch(view.reversed(), !isBackward, budget, best);
  }

  VertexDepths from(int vertex) {
    VertexDepths depths = within(vertex, Limits.UNLIMITED);
    int steps = depths.greatestDepth();
    if (steps > lowerBound()) {
      int far = depths.farthest();
      boolean comesFirst = isSymmetric() ? vertex < far : !isBackward;
      best.steps = steps;
      best.from = comesFirst ? vertex : far;
      best.to = comesFirst ? far : vertex;
      budget.remark("at least " + steps);
    }
    return depths;
  }

  /** A search to a limited depth, which leaves the lower bound alone. */
  VertexDepths within(int vertex, long radius) {
    return new Neighborhood(view, new int[] {vertex}, radius, budget).depths();
  }

  int lowerBound() {
    return best.steps;
  }

  boolean isSymmetric() {
    return !view.graph().isDirected();
  }
}
