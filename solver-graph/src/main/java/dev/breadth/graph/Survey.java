package dev.breadth.graph;

import dev.breadth.domain.budget.Budget;

/** Searches from single vertices, in one direction, that keep a record of the longest distance. */
final class Survey {
  private final Network network;
  private final boolean isBackward;
  private final Budget budget;
  private final Best best;

  /** Shared by the two directions. */
  private static final class Best {
    Diameter pair;

    Best(int anyVertex) {
      pair = new Diameter(0, anyVertex, anyVertex);
    }
  }

  Survey(Network network, int anyVertex, Budget budget) {
    this(network, /* isBackward= */ false, budget, new Best(anyVertex));
  }

  private Survey(Network network, boolean isBackward, Budget budget, Best best) {
    this.network = network;
    this.isBackward = isBackward;
    this.budget = budget;
    this.best = best;
  }

  /** The survey that follows edges the other way. */
  Survey opposite() {
    return new Survey(network.reversed(), !isBackward, budget, best);
  }

  Reach from(int vertex) {
    Reach reach = Neighborhood.from(network, vertex, budget).reach();
    int steps = reach.greatestDepth();
    if (steps > longest()) {
      int far = reach.farthest();
      boolean comesFirst = isSymmetric() ? vertex < far : !isBackward;
      best.pair = comesFirst ? new Diameter(steps, vertex, far) : new Diameter(steps, far, vertex);
      budget.remark("at least " + steps);
    }
    return reach;
  }

  /** The vertices within {@code radius} moves. */
  int[] around(int vertex, int radius) {
    return new Neighborhood(network, new int[] {vertex}, radius, budget).reach().vertices();
  }

  int longest() {
    return best.pair.steps();
  }

  Diameter longestPair() {
    return best.pair;
  }

  boolean isSymmetric() {
    return !network.graph().isDirected();
  }

  Network network() {
    return network;
  }

  Budget budget() {
    return budget;
  }
}
