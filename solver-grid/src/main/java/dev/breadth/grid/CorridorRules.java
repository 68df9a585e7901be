package dev.breadth.grid;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.route.Route;
import dev.breadth.domain.route.RouteCount;
import dev.breadth.domain.route.Routes;
import dev.breadth.domain.rules.PackedRules;
import dev.breadth.domain.search.RouteCounter;
import dev.breadth.domain.search.ShortestRoutes;

/**
 * Rules that are cut down to the shortest routes: every start begins one, and every move stays on
 * one. Routes can then be read off without a search.
 */
abstract class CorridorRules implements PackedRules {
  /** The length of every route. */
  abstract int steps();

  final Route<Long> firstRoute(Budget budget) {
    return ShortestRoutes.firstOnly(this, steps(), budget, (state, depth) -> true);
  }

  final Routes<Long> firstRoutes(int limit, Budget budget) {
    return ShortestRoutes.first(limit, this, steps(), budget, (state, depth) -> true);
  }

  final RouteCount countRoutes(Budget budget) {
    RouteCounter counter = new RouteCounter(starts());
    for (int depth = 0; depth < steps(); depth++) {
      counter.advance(
          (from, onward) -> packedMoves(from, (label, to) -> onward.accept(to)), budget);
    }
    return new RouteCount(steps(), counter.total());
  }
}
