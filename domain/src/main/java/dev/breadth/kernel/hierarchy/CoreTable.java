package dev.breadth.kernel.hierarchy;

import dev.breadth.domain.budget.Budget;

/** Looks up routes through a core that is small enough for a table of all its pairs. */
final class CoreTable implements CoreRoutes {
  /** Such a table takes a megabyte, and some 20 ms to fill. */
  static final int MOST_NODES = 400;

  private final long[][] table;
  private final UpwardSearch start;
  private final UpwardSearch target;

  CoreTable(long[][] table, UpwardSearch start, UpwardSearch target) {
    this.table = table;
    this.start = start;
    this.target = target;
  }

  /** The least cost from each node to each. */
  static long[][] fill(Core core, Budget budget) {
    long[][] table = new long[core.size][];
    for (int node = 0; node < core.size; node++) {
      table[node] = core.costsFrom(new int[] {node}, core.forward, budget);
    }
    return table;
  }

  @Override
  public long leastCost(long known, boolean labelsRoutes, Budget budget) {
    long best = known;
    for (int at = 0; at < start.entrances.size(); at++) {
      int node = start.entrances.get(at);
      best = Math.min(best, start.labels.costs[node] + costToTarget(node));
    }
    return best;
  }

  @Override
  public long costToTarget(int node) {
    long[] row = table[node];
    long least = Hierarchy.FAR;
    for (int at = 0; at < target.entrances.size(); at++) {
      int entrance = target.entrances.get(at);
      least = Math.min(least, row[entrance] + target.labels.costs[entrance]);
    }
    return least;
  }
}
