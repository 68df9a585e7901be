package dev.breadth.kernel.cost;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.budget.Limits;
import dev.breadth.domain.cost.CostSearch;
import dev.breadth.domain.cost.Costed;
import dev.breadth.domain.failure.LimitException;
import dev.breadth.domain.route.NoRoute;
import dev.breadth.domain.route.Outcome;
import dev.breadth.domain.route.Route;
import dev.breadth.domain.route.RouteCount;
import dev.breadth.domain.route.Routes;
import dev.breadth.domain.route.Visit;
import dev.breadth.domain.rules.CostUnit;
import dev.breadth.kernel.general.FifoSearch;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * A search by cost that only has to find least costs. Routes, their number and the tree follow from
 * those, by {@link TightRules}.
 */
public abstract class LabelingSearch<S> implements CostSearch<S> {
  /** Uses the labels of a search that has found a goal. They are valid only during this call. */
  @FunctionalInterface
  public interface Reader<S, T> {
    /** {@code best} is the least cost of a goal, in units. */
    T read(CostLabels<S> labels, long best);
  }

  /**
   * Labels the cheapest routes to a goal and lends them to {@code reader}. Empty if no goal is
   * within the budget's cost.
   */
  protected abstract <T> Optional<T> labelRoutes(Budget budget, Reader<S, T> reader);

  /** Labels every state within the budget's cost, and no other. */
  protected abstract CostLabels<S> labelAll(Budget budget);

  /** As {@link #labelRoutes}, for a kernel that has a quicker way to the cost alone. */
  protected Optional<BigDecimal> leastCost(Budget budget) {
    return labelRoutes(budget, (labels, best) -> labels.unit().toCost(best));
  }

  /**
   * The most units that a route may cost: the budget's bound, or else one more than {@link
   * CostUnit#most}.
   */
  public static long bound(CostUnit unit, Budget budget) {
    return budget.limits().maxCost().map(unit::within).orElse(unit.most() + 1);
  }

  @Override
  public final Outcome<BigDecimal> cost(Budget budget) {
    return unlessBlocked(budget, () -> leastCost(budget));
  }

  @Override
  public Outcome<Costed<Route<S>>> path(Budget budget) {
    return alongTightMoves(
        budget, (search, labels) -> search.path().orElseThrow().map(labels::state));
  }

  @Override
  public final Outcome<Costed<RouteCount>> count(Budget budget) {
    return alongTightMoves(budget, (search, _) -> search.count().orElseThrow());
  }

  @Override
  public final Outcome<Costed<Routes<S>>> paths(int limit, Budget budget) {
    return alongTightMoves(
        budget, (search, labels) -> search.paths(limit).orElseThrow().map(labels::state));
  }

  @Override
  public final List<Costed<Visit<S>>> tree(Budget budget) {
    return CheapestTree.of(labelAll(budget), budget);
  }

  private <T> Outcome<Costed<T>> alongTightMoves(
      Budget budget, BiFunction<FifoSearch<Long>, CostLabels<S>, T> question) {
    return unlessBlocked(
        budget,
        () ->
            labelRoutes(
                budget,
                (labels, best) ->
                    new Costed<>(
                        labels.unit().toCost(best),
                        searchTightMoves(
                            labels, best, budget, search -> question.apply(search, labels)))));
  }

  /** Its states have been counted already, so it shares only the budget's time. */
  private static <T> T searchTightMoves(
      CostLabels<?> labels, long best, Budget budget, Function<FifoSearch<Long>, T> question) {
    TightRules tight = new TightRules(labels, best);
    try {
      return question.apply(new FifoSearch<>(tight, Limits.NONE.start(budget::isOver)));
    } catch (LimitException stopped) {
      throw (budget.isOver() ? budget.outOfTime() : stopped).at(labels.unit().toCost(best));
    }
  }

  /** What a search finds, or the reason that there is no route. */
  protected final <T> Outcome<T> unlessBlocked(Budget budget, Supplier<Optional<T>> search) {
    Optional<NoRoute> obstacle = rules().obstacle();
    Optional<T> found = obstacle.isPresent() ? Optional.empty() : search.get();
    return found
        .map(Outcome::found)
        .orElseGet(() ->
            Outcome.none(
                obstacle
                    .filter(reason -> reason != NoRoute.UNREACHABLE)
                    .orElse(NoRoute.afterCosts(budget))));
  }
}
