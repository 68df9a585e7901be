package dev.breadth.kernel.hierarchy;

import dev.breadth.domain.budget.Budget;
import dev.breadth.kernel.cost.CostLabels;

/**
 * One question to a {@link Hierarchy}: add its ends, then ask {@link #leastCost} or {@link
 * #labelRoutes} once. Nodes have the numbers of the graph that was contracted.
 */
public final class HierarchyQuery {
  private final int[] numbers;
  private final Core core;
  private final UpwardSearch start;
  private final UpwardSearch target;
  private final CoreSearch coreSearch;
  private long best;

  HierarchyQuery(int[] numbers, Core core, BoundTable bounds) {
    this.numbers = numbers;
    this.core = core;
    this.start = new UpwardSearch(core.forward, core.size);
    this.target = new UpwardSearch(core.backward, core.size);
    this.coreSearch = new CoreSearch(core, new StartBounds(bounds), start, target);
  }

  /** Routes may begin at this node, for this cost. */
  public void addStart(int node, long cost) {
    start.reach(numbers[node], cost);
  }

  /** Routes may end at this node, for this cost. */
  public void addTarget(int node, long cost) {
    target.reach(numbers[node], cost);
  }

  /** Adds ends that cost nothing. */
  public HierarchyQuery withEnds(int[] starts, int[] targets) {
    for (int node : starts) {
      addStart(node, 0);
    }
    for (int node : targets) {
      addTarget(node, 0);
    }
    return this;
  }

  /** The least cost from a start to a target, or {@link Hierarchy#FAR} if there is no route. */
  public long leastCost(Budget budget) {
    return run(/* labelsRoutes= */ false, budget);
  }

  /** As {@link #leastCost}, and prepares for {@link #costFromStart}. */
  public long labelRoutes(Budget budget) {
    best = run(/* labelsRoutes= */ true, budget);
    start.clear(); // From here on, its labels remember costs to the target.
    return best;
  }

  private long run(boolean labelsRoutes, Budget budget) {
    start.run();
    target.run();
    budget.spend((long) start.labels.nodes.size() + target.labels.nodes.size());
    return coreSearch.leastCost(start.meet(target), labelsRoutes, budget);
  }

  /**
   * The least cost from a start to a node that lies on a cheapest route of this query. Any other
   * node gets less than its true cost, or {@link CostLabels#UNREACHED}.
   */
  public long costFromStart(int node) {
    long rest = costFrom(numbers[node]);
    return rest > best ? CostLabels.UNREACHED : best - rest;
  }

  /**
   * The cost to the target. A cheapest route goes down from the node at once, or up an arc first
   * (Strasser and Zeitz, "A fast and tight heuristic for A* in road networks", 2021). Neighbors
   * share most of the way up, so each result is remembered. The cap keeps "no route" apart from
   * "not yet known".
   */
  private long costFrom(int number) {
    if (start.labels.costs[number] == Hierarchy.FAR) {
      long least = number < core.size ? coreSearch.costToTarget(number) : costByArcs(number);
      start.labels.lower(number, Math.min(best + 1, Math.min(least, target.labels.costs[number])));
    }
    return start.labels.costs[number];
  }

  private long costByArcs(int number) {
    Arcs arcs = core.forward;
    long least = Hierarchy.FAR;
    for (int arc = arcs.offsets[number]; arc < arcs.offsets[number + 1]; arc++) {
      least = Math.min(least, arcs.costs[arc] + costFrom(arcs.heads[arc]));
    }
    return least;
  }

  void clear() {
    start.clear();
    target.clear();
  }
}
