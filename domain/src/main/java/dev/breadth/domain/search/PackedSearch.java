package dev.breadth.domain.search;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.route.NoRoute;
import dev.breadth.domain.route.Outcome;
import dev.breadth.domain.route.Route;
import dev.breadth.domain.route.RouteCount;
import dev.breadth.domain.route.Routes;
import dev.breadth.domain.rules.PackedRules;
import dev.breadth.domain.search.packed.Corridor;
import dev.breadth.domain.search.packed.Meeting;
import dev.breadth.domain.search.packed.Promises;
import dev.breadth.domain.search.packed.Wave;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.LongPredicate;
import java.util.function.Supplier;

/**
 * The search for {@link PackedRules}. Waves find the distance in whatever order is quickest, and
 * the tie order is restored afterward, within the {@link Corridor} of shortest routes. Questions
 * about every state's order, and routes that cannot be traced backwards, keep the plain search.
 */
record PackedSearch(PackedRules rules) implements Search<Long> {
  private static final int FEW_BURDENS = 4;

  @Override
  public Outcome<Long> steps(Budget budget) {
    return hasManyBurdens()
        ? new FifoSearch<>(rules, new BurdenTable(rules, /* keepsTieOrder= */ false), budget)
            .steps()
        : seek(budget, () -> Meeting.steps(rules, budget));
  }

  @Override
  public List<Long> layers(Budget budget) {
    return Wave.widths(rules, budget);
  }

  @Override
  public Outcome<Route<Long>> path(Budget budget) {
    if (hasManyBurdens()) {
      return new FifoSearch<>(rules, new BurdenTable(rules, /* keepsTieOrder= */ true), budget)
          .path();
    }
    return Promises.canGoBack(rules)
        ? corridor(budget)
            .map(found -> ShortestRoutes.firstOnly(rules, found.steps(), budget, found::contains))
        : Search.super.path(budget);
  }

  @Override
  public Outcome<Routes<Long>> paths(int limit, Budget budget) {
    return Promises.canGoBack(rules)
        ? corridor(budget)
            .map(
                found -> ShortestRoutes.first(limit, rules, found.steps(), budget, found::contains))
        : Search.super.paths(limit, budget);
  }

  @Override
  public Outcome<RouteCount> count(Budget budget) {
    return Promises.canGoBack(rules)
        ? corridor(budget).map(found -> countRoutes(found, budget))
        : Search.super.count(budget);
  }

  /** With few, a wave over all of them is quicker, as it takes a bit a state and all cores. */
  private boolean hasManyBurdens() {
    OptionalInt shift = rules.burdenShift();
    return shift.isPresent()
        && rules.stateBound().orElse(Long.MAX_VALUE) >>> shift.getAsInt() > FEW_BURDENS;
  }

  private Outcome<Corridor> corridor(Budget budget) {
    return seek(budget, () -> Meeting.corridor(rules, budget));
  }

  private <T> Outcome<T> seek(Budget budget, Supplier<Optional<T>> search) {
    return Outcome.unless(
        rules.obstacle(),
        budget,
        () ->
            search.get().map(Outcome::found).orElseGet(() -> Outcome.none(NoRoute.after(budget))));
  }

  private RouteCount countRoutes(Corridor corridor, Budget budget) {
    LongPredicate isFirst = corridor.layerAt(0);
    RouteCounter counter = new RouteCounter(rules.starts().stream().filter(isFirst::test).toList());
    for (int depth = 1; depth <= corridor.steps(); depth++) {
      LongPredicate isNext = corridor.layerAt(depth);
      counter.advance(
          (from, onward) ->
              rules.packedMoves(
                  from,
                  (label, to) -> {
                    if (isNext.test(to)) {
                      onward.accept(to);
                    }
                  }),
          budget);
    }
    return new RouteCount(corridor.steps(), counter.total());
  }
}
