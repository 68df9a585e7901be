package dev.breadth.cleaner;

import dev.breadth.cleaner.tour.Length;
import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.grid.Terrain;
import dev.breadth.domain.route.Route;
import dev.breadth.kernel.route.ShortestPathDag;
import java.math.BigInteger;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntPredicate;

/**
 * The searches between the places of a walk. They accept any mover and map, and are for one thread.
 */
sealed interface LegSearch permits FloodLegSearch, CostLegSearch {
  record Nearest(int position, Length length) {}

  static LegSearch on(Terrain terrain, Budget budget) {
    return terrain.hasCosts()
        ? new CostLegSearch(terrain, budget)
        : new FloodLegSearch(terrain, budget);
  }

  Budget budget();

  /** The least length to each target, or {@link Length#NONE}. It stops at the last one. */
  Length[] toEach(int source, int[] targets);

  /** The nearest target, the lowest on a tie. */
  Optional<Nearest> nearest(int source, IntPredicate isTarget);

  /**
   * Lends the best routes that step on no barred position. There must be a route, barred or not.
   */
  <R> R alongRoutes(int from, int to, IntPredicate isBarred, Function<ShortestPathDag, R> reader);

  /** The first best route in tie order, as positions. There must be one. */
  default Route<Long> firstRoute(int from, int to) {
    return alongRoutes(from, to, _ -> false, dag -> dag.firstRoute(budget()));
  }

  /** How many of the best routes step on no barred position between their ends. */
  default BigInteger countRoutes(int from, int to, IntPredicate isBarred) {
    IntPredicate isBarredInside = next -> next != to && isBarred.test(next);
    return alongRoutes(from, to, isBarredInside, dag -> dag.countRoutes(budget()).count());
  }
}
