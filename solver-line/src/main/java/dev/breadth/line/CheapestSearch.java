package dev.breadth.line;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.route.Outcome;
import dev.breadth.domain.route.Route;

/** The questions that make sense when some moves are free. A depth limit bounds the cost. */
public interface CheapestSearch {
  /** A route, and the number of its moves that are not free. */
  record Priced(long cost, Route<Long> route) {}

  Outcome<Long> cost(Budget budget);

  /** Any cheapest route, but always the same one. */
  Outcome<Priced> route(Budget budget);
}
