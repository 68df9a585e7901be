package dev.breadth.line;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.budget.Limits;
import dev.breadth.domain.failure.LimitException;
import dev.breadth.domain.route.Distances;
import dev.breadth.domain.route.Outcome;
import dev.breadth.domain.route.Route;
import dev.breadth.domain.route.RouteCount;
import dev.breadth.domain.route.Routes;
import dev.breadth.domain.route.Visit;
import dev.breadth.domain.search.Search;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;

/** The packed search, with a default limit on states if the line is too long to search whole. */
class RangeSearch implements Search<Long> {
  private static final long ENDLESS = 1L << 32;
  static final long MOST_STATES_IF_ENDLESS = 20_000_000;

  private final LineRules rules;

  RangeSearch(LineRules rules) {
    this.rules = rules;
  }

  /** Runs a search. If it has no limit and may have no end, it gets a limit on states. */
  static <T> T bounded(NumberLine line, Budget budget, Function<Budget, T> search) {
    Limits limits = budget.limits();
    if (line.isShorterThan(ENDLESS)
        || limits.maxStates() != Limits.UNLIMITED
        || limits.timeout().isPresent()) {
      return search.apply(budget);
    }
    try {
      return search.apply(budget.withMaxStates(MOST_STATES_IF_ENDLESS));
    } catch (LimitException stopped) {
      if (budget.isOver()) {
        throw stopped;
      }
      throw stopped.reworded(
          "the search may have no end, which a smaller --max would give it: "
              + stopped.getMessage());
    }
  }

  private <T> T run(Budget budget, BiFunction<Search<Long>, Budget, T> question) {
    return bounded(rules.line(), budget, allowed -> question.apply(Search.of(rules), allowed));
  }

  @Override
  public final LineRules rules() {
    return rules;
  }

  @Override
  public Outcome<Long> steps(Budget budget) {
    return run(budget, Search::steps);
  }

  @Override
  public Outcome<Route<Long>> path(Budget budget) {
    return run(budget, Search::path);
  }

  @Override
  public Outcome<RouteCount> count(Budget budget) {
    return run(budget, Search::count);
  }

  @Override
  public Outcome<Routes<Long>> paths(int limit, Budget budget) {
    return run(budget, (search, allowed) -> search.paths(limit, allowed));
  }

  @Override
  public final List<Long> order(Budget budget) {
    return run(budget, Search::order);
  }

  @Override
  public final List<Long> layers(Budget budget) {
    return run(budget, Search::layers);
  }

  @Override
  public final Distances<Long> distances(Budget budget) {
    return run(budget, Search::distances);
  }

  @Override
  public final List<Visit<Long>> tree(Budget budget) {
    return run(budget, Search::tree);
  }
}
