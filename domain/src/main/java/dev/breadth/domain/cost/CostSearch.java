package dev.breadth.domain.cost;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.budget.Limits;
import dev.breadth.domain.failure.LimitException;
import dev.breadth.domain.route.Outcome;
import dev.breadth.domain.route.Route;
import dev.breadth.domain.route.RouteCount;
import dev.breadth.domain.route.Routes;
import dev.breadth.domain.route.Visit;
import dev.breadth.domain.rules.Rules;
import java.math.BigDecimal;
import java.util.List;

/**
 * The questions about cheapest routes in one state space. A solver may answer them faster than
 * {@code Search.cheapest} does, with the same results.
 *
 * <p>Of the cheapest routes only those with the fewest moves count, so free moves make no loops.
 * Among those, ties go to the earlier start, and then to the earlier move where two routes first
 * differ. If all moves cost the same, that is the order of a breadth-first search.
 *
 * <p>Each method keeps within its budget's {@linkplain Limits#maxCost greatest cost}, and ignores
 * its depth. It throws {@link LimitException} if the budget runs out, or if a sum that matters is
 * too large to be exact.
 */
public interface CostSearch<S> {

  Rules<S> rules();

  /** The least cost from any start to any goal. */
  Outcome<BigDecimal> cost(Budget budget);

  /** The first cheapest route in tie order. */
  Outcome<Costed<Route<S>>> path(Budget budget);

  /** How many cheapest routes there are. */
  Outcome<Costed<RouteCount>> count(Budget budget);

  /** The first {@code limit} cheapest routes in tie order; the limit is 1 or more. */
  Outcome<Costed<Routes<S>>> paths(int limit, Budget budget);

  /** The least cost of every reachable state. */
  Costs<S> distances(Budget budget);

  /**
   * Every reachable state, cheapest first, with its place on its first cheapest route. A visit's
   * depth counts that route's moves.
   */
  List<Costed<Visit<S>>> tree(Budget budget);

  /** Whether a question so far has had to round a cost that the rules gave. */
  default boolean hasRounded() {
    return false;
  }
}
