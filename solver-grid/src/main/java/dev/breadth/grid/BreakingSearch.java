package dev.breadth.grid;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.route.Outcome;
import dev.breadth.domain.route.Route;
import dev.breadth.domain.route.RouteCount;
import dev.breadth.domain.route.Routes;
import dev.breadth.domain.rules.Rules;
import dev.breadth.domain.search.Search;

/**
 * The search of a mover that may break many walls. One route is found with an estimate. Questions
 * about all routes need most states anyway, and the blind search is several times as quick a state.
 */
record BreakingSearch(Search<Long> estimated, Search<Long> blind) implements Search<Long> {
  @Override
  public Rules<Long> rules() {
    return blind.rules();
  }

  @Override
  public Outcome<Long> steps(Budget budget) {
    return estimated.steps(budget);
  }

  @Override
  public Outcome<Route<Long>> path(Budget budget) {
    return estimated.path(budget);
  }

  @Override
  public Outcome<RouteCount> count(Budget budget) {
    return blind.count(budget);
  }

  @Override
  public Outcome<Routes<Long>> paths(int limit, Budget budget) {
    return blind.paths(limit, budget);
  }
}
