package dev.breadth.grid;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.grid.Cell;
import dev.breadth.domain.route.Outcome;
import dev.breadth.domain.route.Route;
import dev.breadth.domain.route.RouteCount;
import dev.breadth.domain.route.Routes;
import dev.breadth.domain.rules.Rules;
import dev.breadth.domain.search.Search;

/** The shortest routes that have the fewest turns. A turn is a move unlike the one before it. */
public final class Straightest {
  private final FewestTurns routes;
  private final Navigator navigator;
  private final Search<Long> states;

  Straightest(FewestTurns routes, Rules<Long> rules, Navigator navigator) {
    this.routes = routes;
    this.navigator = navigator;
    this.states = new Narrowed(routes, rules);
  }

  public long steps() {
    return routes.steps();
  }

  public int turns() {
    return routes.turns();
  }

  /** The first of them in tie order. */
  public Route<Cell> path(Budget budget) {
    return states.path(budget).orElseThrow().map(navigator::cellOf);
  }

  public Routes<Cell> paths(int limit, Budget budget) {
    return states.paths(limit, budget).orElseThrow().map(navigator::cellOf);
  }

  public RouteCount count(Budget budget) {
    return routes.countRoutes(budget);
  }

  /** The search of the original rules that finds only these routes. */
  Search<Long> states() {
    return states;
  }

  private record Narrowed(FewestTurns routes, Rules<Long> rules) implements Search<Long> {
    @Override
    public Outcome<Long> steps(Budget budget) {
      return Outcome.found((long) routes.steps());
    }

    @Override
    public Outcome<Route<Long>> path(Budget budget) {
      return Outcome.found(routes.firstRoute(budget).map(routes::original));
    }

    @Override
    public Outcome<Routes<Long>> paths(int limit, Budget budget) {
      return Outcome.found(routes.firstRoutes(limit, budget).map(routes::original));
    }

    @Override
    public Outcome<RouteCount> count(Budget budget) {
      return Outcome.found(routes.countRoutes(budget));
    }
  }
}
