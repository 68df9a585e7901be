package dev.breadth.domain.search;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.route.NoRoute;
import dev.breadth.domain.route.Outcome;
import dev.breadth.domain.route.Route;
import dev.breadth.domain.route.RouteCount;
import dev.breadth.domain.route.Routes;
import dev.breadth.domain.rules.PackedRules;
import dev.breadth.kernel.general.FifoSearch;
import dev.breadth.kernel.packed.PackedBidirectionalSearch;
import dev.breadth.kernel.packed.PackedFrontier;
import dev.breadth.kernel.packed.Promises;
import dev.breadth.kernel.route.ShortestPathDag;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;

/**
 * The search for {@link PackedRules}. It finds the distance in whatever order is quickest, and
 * restores the tie order afterwards, among the states on shortest routes. Questions about every
 * state's order, and routes that cannot be traced backwards, keep the general search.
 */
record PackedSearch(PackedRules rules) implements Search<Long> {
  private static final int FEW_BURDENS = 4;

  @Override
  public Outcome<Long> steps(Budget budget) {
    return hasManyBurdens()
        ? FifoSearch.skippingDominated(rules, /* keepsTieOrder= */ false, budget).steps()
        : seek(budget, () -> PackedBidirectionalSearch.steps(rules, budget));
  }

  @Override
  public List<Long> layers(Budget budget) {
    return PackedFrontier.widths(rules, budget);
  }

  @Override
  public Outcome<Route<Long>> path(Budget budget) {
    if (hasManyBurdens()) {
      return FifoSearch.skippingDominated(rules, /* keepsTieOrder= */ true, budget).path();
    }
    return Promises.canGoBack(rules)
        ? shortestRoutes(budget).map(dag -> dag.firstRoute(budget))
        : Search.super.path(budget);
  }

  @Override
  public Outcome<Routes<Long>> paths(int limit, Budget budget) {
    return Promises.canGoBack(rules)
        ? shortestRoutes(budget).map(dag -> dag.firstRoutes(limit, budget))
        : Search.super.paths(limit, budget);
  }

  @Override
  public Outcome<RouteCount> count(Budget budget) {
    return Promises.canGoBack(rules)
        ? shortestRoutes(budget).map(dag -> dag.countRoutes(budget))
        : Search.super.count(budget);
  }

  /** With few, a search of all of them is quicker, as it takes a bit a state and all cores. */
  private boolean hasManyBurdens() {
    OptionalInt shift = rules.burdenShift();
    return shift.isPresent()
        && rules.stateBound().orElse(Long.MAX_VALUE) >>> shift.getAsInt() > FEW_BURDENS;
  }

  private Outcome<ShortestPathDag> shortestRoutes(Budget budget) {
    return seek(budget, () -> PackedBidirectionalSearch.shortestRoutes(rules, budget));
  }

  private <T> Outcome<T> seek(Budget budget, Supplier<Optional<T>> search) {
    return Outcome.unless(
        rules.obstacle(),
        budget,
        () ->
            search.get().map(Outcome::found).orElseGet(() -> Outcome.none(NoRoute.after(budget))));
  }
}
