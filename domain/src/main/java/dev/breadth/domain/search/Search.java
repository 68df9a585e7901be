package dev.breadth.domain.search;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.cost.CostSearch;
import dev.breadth.domain.failure.LimitException;
import dev.breadth.domain.route.Distances;
import dev.breadth.domain.route.Outcome;
import dev.breadth.domain.route.Route;
import dev.breadth.domain.route.RouteCount;
import dev.breadth.domain.route.Routes;
import dev.breadth.domain.route.Visit;
import dev.breadth.domain.rules.CostedMoveException;
import dev.breadth.domain.rules.Rules;
import dev.breadth.kernel.cost.DijkstraSearch;
import dev.breadth.kernel.general.FifoSearch;
import java.util.List;

/**
 * The seven common questions about one state space. Each defaults to a first-in-first-out search of
 * the {@link #rules}; a solver overrides those that it can answer faster, with the same result.
 *
 * <p>Ties go to the earlier start, then to the earlier move.
 *
 * <p>Each method throws {@link LimitException} if its budget runs out, and {@link
 * CostedMoveException} if the rules give a move a cost. Such rules need {@link #cheapest}.
 */
public interface Search<S> {

  /** The best general search for these rules. */
  static <S> Search<S> of(Rules<S> rules) {
    return new GeneralSearch<>(rules);
  }

  /**
   * The general cheapest-first search, for rules whose moves have costs. A move that states none
   * costs 1.
   */
  static <S> CostSearch<S> cheapest(Rules<S> rules) {
    return new DijkstraSearch<>(rules);
  }

  Rules<S> rules();

  /** The fewest moves from any start to any goal. */
  default Outcome<Long> steps(Budget budget) {
    return path(budget).map(Route::steps);
  }

  /** The first shortest route in tie order. */
  default Outcome<Route<S>> path(Budget budget) {
    return new FifoSearch<>(rules(), budget).path();
  }

  /** The reachable states, in the order visited. */
  default List<S> order(Budget budget) {
    return new FifoSearch<>(rules(), budget).order();
  }

  /** How many states lie at each depth, from 0. */
  default List<Long> layers(Budget budget) {
    return new FifoSearch<>(rules(), budget).layers();
  }

  /** The depth of every reachable state. */
  default Distances<S> distances(Budget budget) {
    return new FifoSearch<>(rules(), budget).distances();
  }

  /** The distances in the order visited, with where each state was reached from. */
  default List<Visit<S>> tree(Budget budget) {
    return new FifoSearch<>(rules(), budget).tree();
  }

  /** How many shortest routes there are. */
  default Outcome<RouteCount> count(Budget budget) {
    return new FifoSearch<>(rules(), budget).count();
  }

  /** The first {@code limit} shortest routes in tie order; the limit is 1 or more. */
  default Outcome<Routes<S>> paths(int limit, Budget budget) {
    return new FifoSearch<>(rules(), budget).paths(limit);
  }
}
