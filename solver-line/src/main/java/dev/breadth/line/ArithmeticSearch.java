package dev.breadth.line;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.failure.LimitException;
import dev.breadth.domain.route.Outcome;
import dev.breadth.domain.route.Route;
import dev.breadth.domain.route.RouteCount;
import dev.breadth.domain.route.Routes;
import dev.breadth.kernel.route.ShortestPathDag;
import java.math.BigInteger;

/** Answers about routes under -1, +1 and *2 with no search: see {@link Doubling}. */
final class ArithmeticSearch extends RangeSearch {
  /** The most moves that are spelled out, over all the routes of one answer. */
  private static final int MOST_MOVES = 2_000_000;

  ArithmeticSearch(LineRules rules) {
    super(rules);
  }

  @Override
  public Outcome<Long> steps(Budget budget) {
    return Doubling.leastCost(rules(), 1, budget);
  }

  @Override
  public Outcome<Route<Long>> path(Budget budget) {
    return steps(budget)
        .map(steps -> {
          requirePrintable(steps, 1);
          return shortestRoutes(steps).firstRoute(budget);
        });
  }

  @Override
  public Outcome<Routes<Long>> paths(int limit, Budget budget) {
    return count(budget)
        .map(all -> {
          requirePrintable(all.steps(), all.count().min(BigInteger.valueOf(limit)).longValue());
          return shortestRoutes(all.steps()).firstRoutes(limit, budget);
        });
  }

  private ShortestPathDag shortestRoutes(long steps) {
    return ShortestPathDag.within(
        rules(),
        (int) steps,
        (position, depth) -> Doubling.toNearest(position, rules(), 1) == steps - depth);
  }

  static void requirePrintable(long steps, long routes) {
    if (steps > MOST_MOVES / routes) {
      throw new LimitException(
          "a route has "
              + steps
              + " moves, and at most "
              + MOST_MOVES
              + " in all are spelled out; ask for steps alone"
              + (routes > 1 ? ", or lower --limit" : ""));
    }
  }

  @Override
  public Outcome<RouteCount> count(Budget budget) {
    return steps(budget).map(steps -> new RouteCount(steps, routesOfLength(steps)));
  }

  private BigInteger routesOfLength(long steps) {
    BigInteger count = BigInteger.ZERO;
    for (long start : rules().starts()) {
      for (long target : rules().targets()) {
        Doubling best = Doubling.between(start, target, rules().line(), 1);
        count = best.cost() == steps ? count.add(BigInteger.valueOf(best.routes())) : count;
      }
    }
    return count;
  }
}
