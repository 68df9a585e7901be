package dev.breadth.grid;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.route.Route;
import dev.breadth.domain.route.RouteCount;
import dev.breadth.domain.route.Routes;
import dev.breadth.domain.route.Views;
import dev.breadth.domain.rules.PackedRules;
import dev.breadth.domain.search.Search;
import dev.breadth.domain.search.ShortestRoutes;
import java.util.Arrays;

/**
 * Rules that are cut down to the shortest routes: every start begins one, and every move stays on
 * one. Routes can then be read off without a search.
 */
abstract class CorridorRules implements PackedRules {
  private static final int STEPS_PER_CHECK = 1 << 14;

  /** The length of every route. */
  abstract int steps();

  /**
   * Unlike {@link #firstRoutes}, this keeps nothing to turn back with: a maze's route has millions
   * of steps.
   */
  final Route<Long> firstRoute(Budget budget) {
    long[] states = new long[steps() + 1];
    String[] labels = new String[steps()];
    states[0] = starts().get(0);
    for (int step = 0; step < labels.length; step++) {
      int taken = step;
      packedMoves(
          states[step],
          (label, to) -> {
            if (labels[taken] == null) {
              labels[taken] = label;
              states[taken + 1] = to;
            }
          });
      if (step % STEPS_PER_CHECK == 0) {
        budget.check();
      }
    }
    return new Route<>(Views.of(states.length, at -> states[at]), Arrays.asList(labels));
  }

  final Routes<Long> firstRoutes(int limit, Budget budget) {
    return ShortestRoutes.first(limit, this, steps(), budget, (state, depth) -> true);
  }

  final RouteCount countRoutes(Budget budget) {
    return Search.of(this).count(budget).orElseThrow();
  }
}
