package dev.breadth.domain.search;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.budget.Limits;
import dev.breadth.domain.cost.CostSearch;
import dev.breadth.domain.cost.Costed;
import dev.breadth.domain.route.NoRoute;
import dev.breadth.domain.route.Outcome;
import dev.breadth.domain.route.Route;
import dev.breadth.domain.route.RouteCount;
import dev.breadth.domain.route.Routes;
import dev.breadth.domain.rules.PackedRules;
import dev.breadth.domain.rules.Rules;
import dev.breadth.kernel.cost.BurdenSearch;
import dev.breadth.kernel.cost.DijkstraSearch;
import dev.breadth.kernel.general.FifoSearch;
import dev.breadth.kernel.general.TableDag;
import dev.breadth.kernel.packed.PackedBidirectionalSearch;
import dev.breadth.kernel.packed.PackedFrontier;
import dev.breadth.kernel.packed.PackedSpace;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;

/**
 * Picks the quickest search that rules allow. An estimate comes first. Packed states are searched
 * in whatever order is quickest, and the tie order is restored afterwards, among the states on
 * shortest routes. Questions about every state's order, and routes that cannot be traced backwards,
 * keep the first-in-first-out search.
 */
record GeneralSearch<S>(Rules<S> rules) implements Search<S> {
  private static final int FEW_BURDENS = 4;

  @Override
  public Outcome<Long> steps(Budget budget) {
    return seek(
        budget,
        estimate ->
            skipsBurdens()
                ? withBurdens(estimate, budget).steps()
                : bestFirst(estimate).cost(budget).map(BigDecimal::longValueExact),
        () -> {
          if (hasManyBurdens()) {
            return FifoSearch.skippingDominated(rules, /* keepsTieOrder= */ false, budget).steps();
          }
          return PackedSpace.of(rules)
              .map(space -> outcome(PackedBidirectionalSearch.steps(space, budget), budget))
              .orElseGet(() -> new FifoSearch<>(rules, budget).steps());
        });
  }

  @Override
  public List<Long> layers(Budget budget) {
    return PackedSpace.of(rules)
        .map(space -> PackedFrontier.widths(space, budget))
        .orElseGet(() -> Search.super.layers(budget));
  }

  @Override
  public Outcome<Route<S>> path(Budget budget) {
    return seek(
        budget,
        estimate ->
            skipsBurdens()
                ? withBurdens(estimate, budget).path().map(route -> route.map(this::asState))
                : bestFirst(estimate).path(budget).map(Costed::value),
        () ->
            hasManyBurdens()
                ? FifoSearch.skippingDominated(rules, /* keepsTieOrder= */ true, budget).path()
                : routes(budget, dag -> dag.firstRoute(budget).map(dag::state), FifoSearch::path));
  }

  @Override
  public Outcome<Routes<S>> paths(int limit, Budget budget) {
    return seek(
        budget,
        estimate -> bestFirst(estimate).paths(limit, budget).map(Costed::value),
        () ->
            routes(
                budget,
                dag -> dag.firstRoutes(limit, budget).map(dag::state),
                search -> search.paths(limit)));
  }

  @Override
  public Outcome<RouteCount> count(Budget budget) {
    return seek(
        budget,
        estimate -> bestFirst(estimate).count(budget).map(Costed::value),
        () -> routes(budget, dag -> dag.countRoutes(budget), FifoSearch::count));
  }

  /**
   * If some move has a cost, the estimate bounds costs and not moves, and may have ruled out a
   * route within the depth before that move was met. Only a search without the estimate can tell.
   */
  private <T> Outcome<T> seek(
      Budget budget,
      Function<ToDoubleFunction<S>, Outcome<T>> estimated,
      Supplier<Outcome<T>> blind) {
    boolean isNoneProved = budget.maxDepth() == Limits.UNLIMITED || !rules.mayHaveCosts();
    return Outcome.unless(
        rules.obstacle(),
        budget,
        () ->
            rules
                .estimate()
                .map(estimated)
                .filter(outcome -> outcome.isFound() || isNoneProved)
                .map(
                    outcome -> outcome.isFound() ? outcome : Outcome.<T>none(NoRoute.after(budget)))
                .orElseGet(blind));
  }

  private <T> Outcome<T> routes(
      Budget budget, Function<TableDag<S>, T> reader, Function<FifoSearch<S>, Outcome<T>> inOrder) {
    return PackedSpace.of(rules)
        .filter(PackedSpace::canGoBack)
        .map(space ->
            outcome(PackedBidirectionalSearch.alongShortestRoutes(space, budget, reader), budget))
        .orElseGet(() -> inOrder.apply(new FifoSearch<>(rules, budget)));
  }

  private static <T> Outcome<T> outcome(Optional<T> found, Budget budget) {
    return found.map(Outcome::found).orElseGet(() -> Outcome.none(NoRoute.after(budget)));
  }

  private CostSearch<S> bestFirst(ToDoubleFunction<S> estimate) {
    return DijkstraSearch.countingMoves(rules, estimate);
  }

  private boolean skipsBurdens() {
    return hasManyBurdens() && ((PackedRules) rules).stateBound().isPresent();
  }

  private BurdenSearch withBurdens(ToDoubleFunction<S> estimate, Budget budget) {
    return new BurdenSearch(
        (PackedRules) rules, state -> estimate.applyAsDouble(asState(state)), budget);
  }

  @SuppressWarnings("unchecked") // PackedRules are Rules<Long>, so S is Long.
  private S asState(Long packed) {
    return (S) packed;
  }

  /** With few, a search of all of them is quicker, as it takes a bit a state and all cores. */
  private boolean hasManyBurdens() {
    return rules instanceof PackedRules packed
        && packed.burdenShift().isPresent()
        && packed.stateBound().orElse(Long.MAX_VALUE) >>> packed.burdenShift().getAsInt()
            > FEW_BURDENS;
  }
}
