package dev.breadth.kernel.hierarchy;

import dev.breadth.domain.budget.Budget;

/** The part of one query that lies in the core, between the entrances of its upward searches. */
interface CoreRoutes {
  /**
   * The least cost of a route through the core, or {@code known} if that is no more.
   *
   * @param labelsRoutes whether {@link #costToTarget} will be asked
   */
  long leastCost(long known, boolean labelsRoutes, Budget budget);

  /** The cost from a core node on: exact if it lies on a cheapest route, and never too low. */
  long costToTarget(int node);
}
