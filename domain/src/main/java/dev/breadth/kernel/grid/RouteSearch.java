package dev.breadth.kernel.grid;

/**
 * The search for one {@link RouteQuery}. It borrows scratch space, so it is valid only while lent.
 */
public interface RouteSearch {
  /** The least cost if no route is within the bound. */
  long NO_ROUTE = -1;

  /** The least cost if finding it would take more work than was allowed. */
  long GAVE_UP = -2;

  /** No route has fewer moves. */
  long leastMoves();

  /**
   * The least cost in units, or {@link #NO_ROUTE} or {@link #GAVE_UP}. Ask this first, and once.
   */
  long leastCost(long mostExpansions);

  /** The first cheapest route in tie order, once {@link #leastCost} has found that there is one. */
  Trail firstRoute();
}
