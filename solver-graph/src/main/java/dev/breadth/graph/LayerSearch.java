package dev.breadth.graph;

import dev.breadth.domain.budget.Budget;

/**
 * Direction-optimizing search on all cores (Beamer, Asanović and Patterson, SC 2012). While the
 * frontier is narrow, it looks for unseen neighbors: {@link TopDown}. Once it holds a fair share of
 * the arcs, each unseen vertex looks for one neighbor in it instead, and most arcs are never read:
 * {@link BottomUp}. Neither uses an atomic operation on a vertex.
 */
final class LayerSearch {
  private final Network network;
  private final int[] starts;
  private final long maxDepth;
  private final Budget budget;

  /** The starts are distinct and not avoided, and there is at least one. */
  LayerSearch(Network network, int[] starts, long maxDepth, Budget budget) {
    this.network = network;
    this.starts = starts;
    this.maxDepth = maxDepth;
    this.budget = budget;
  }

  Territory withDepths() {
    return run(Ints.zeros(network.graph().vertexCount(), "the table of depths"));
  }

  Territory withoutDepths() {
    return run(new int[0]);
  }

  private Territory run(int[] labels) {
    Territory territory = new Territory(network, starts, labels, maxDepth, budget);
    BottomUp bottomUp = new BottomUp(network, territory, budget);
    return network
        .scratch()
        .lanes
        .use(
            lanes -> {
              TopDown topDown = new TopDown(network, territory, lanes, budget.threads());
              int[] frontier = starts;
              while (!territory.isComplete()) {
                topDown.runFrom(frontier);
                if (!territory.isComplete()) {
                  frontier = bottomUp.run();
                }
              }
              return territory;
            });
  }
}
