package dev.breadth.grid;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.cost.Costed;
import dev.breadth.domain.grid.Terrain;
import dev.breadth.domain.route.Outcome;
import dev.breadth.domain.route.Route;
import dev.breadth.domain.rules.CostUnit;
import dev.breadth.domain.rules.Rules;
import dev.breadth.grid.index.PairIndex;
import dev.breadth.kernel.cost.CostLabels;
import dev.breadth.kernel.cost.LabelingSearch;
import dev.breadth.kernel.grid.CostField;
import dev.breadth.kernel.grid.RouteQuery;
import dev.breadth.kernel.grid.RouteSearch;
import dev.breadth.kernel.grid.Router;
import dev.breadth.kernel.hierarchy.Hierarchy;
import dev.breadth.kernel.hierarchy.LazyIndex;
import java.io.Reader;
import java.math.BigDecimal;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.function.IntToLongFunction;
import java.util.function.Supplier;

/** Answers by cost for any mover that carries nothing. */
final class CostedSearch extends LabelingSearch<Long> {
  private final WalkingRules rules;
  private final Terrain terrain;
  private final Router router;
  private final Optional<LazyIndex<PairIndex>> index;

  /** The rules give costs. */
  CostedSearch(
      WalkingRules rules, Terrain terrain, Router router, Optional<LazyIndex<PairIndex>> index) {
    this.index = index;
    this.rules = rules;
    this.terrain = terrain;
    this.router = router;
  }

  @Override
  public Rules<Long> rules() {
    return rules;
  }

  @Override
  protected Optional<BigDecimal> leastCost(Budget budget) {
    Supplier<Optional<BigDecimal>> bySearch = () -> withLeastCost(budget, (_, cost) -> cost);
    return index.isPresent() && rules.ends.isOnePair()
        ? index.get().answer(budget, built -> leastCostBy(built, budget), bySearch)
        : bySearch.get();
  }

  private Optional<BigDecimal> leastCostBy(PairIndex built, Budget budget) {
    CostUnit unit = terrain.costUnit();
    long units = built.leastCost(rules.ends.starts()[0], rules.ends.targets()[0], budget);
    return units < Hierarchy.FAR && units <= bound(unit, budget)
        ? Optional.of(unit.toCost(units))
        : Optional.empty();
  }

  @Override
  public Outcome<Costed<Route<Long>>> path(Budget budget) {
    return path(budget, position -> (long) position);
  }

  /** The first route, with each position as the state that the caller wants. */
  <S> Outcome<Costed<Route<S>>> path(Budget budget, IntFunction<S> states) {
    return unlessBlocked(
        budget,
        () ->
            withLeastCost(
                budget, (search, cost) -> new Costed<>(cost, search.firstRoute().toRoute(states))));
  }

  private <T> Optional<T> withLeastCost(
      Budget budget, BiFunction<RouteSearch, BigDecimal, T> reader) {
    return router.guided(
        query(budget),
        search -> {
          long units = search.leastCost(Long.MAX_VALUE);
          return units == RouteSearch.NO_ROUTE
              ? Optional.empty()
              : Optional.of(reader.apply(search, terrain.costUnit().toCost(units)));
        });
  }

  @Override
  protected <T> Optional<T> labelRoutes(Budget budget, Reader<Long, T> reader) {
    return router.general(
        query(budget),
        search -> {
          long best = search.labelAllRoutes();
          return best == RouteSearch.NO_ROUTE
              ? Optional.empty()
              : Optional.of(reader.read(labels(search::costFromStart), best));
        });
  }

  private RouteQuery query(Budget budget) {
    return rules.query(bound(terrain.costUnit(), budget), budget);
  }

  @Override
  protected CostLabels<Long> labelAll(Budget budget) {
    return labels(distances(budget)::unitsAt);
  }

  private CostLabels<Long> labels(IntToLongFunction costs) {
    return new CostLabels<>(
        rules,
        terrain.costUnit(),
        position -> costs.applyAsLong((int) position),
        position -> position);
  }

  @Override
  public CostField distances(Budget budget) {
    return CostField.from(terrain, rules.ends.starts(), bound(terrain.costUnit(), budget), budget);
  }
}
