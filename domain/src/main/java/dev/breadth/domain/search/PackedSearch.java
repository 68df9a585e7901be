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
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * The search for {@link PackedRules}. Waves find the distance in whatever order is quickest, and
 * the tie order is restored afterward, within the {@link Corridor} of shortest routes. Questions
 * about every state's order, and routes that cannot be traced backwards, keep the plain search.
 */
record PackedSearch(PackedRules rules) implements Search<Long> {
  @Override
  public Outcome<Long> steps(Budget budget) {
    return seek(budget, () -> Meeting.steps(rules, budget));
  }

  @Override
  public List<Long> layers(Budget budget) {
    return Wave.widths(rules, budget);
  }

  @Override
  public Outcome<Route<Long>> path(Budget budget) {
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
        ? corridor(budget).map(PackedSearch::countRoutes)
        : Search.super.count(budget);
  }

  private Outcome<Corridor> corridor(Budget budget) {
    return seek(budget, () -> Meeting.corridor(rules, budget));
  }

  private <T> Outcome<T> seek(Budget budget, Supplier<Optional<T>> search) {
    Optional<NoRoute> obstacle = rules.obstacle();
    if (obstacle.isPresent()) {
      return Outcome.none(obstacle.get());
    }
    Optional<T> found = search.get();
    return found.isPresent() ? Outcome.found(found.get()) : Outcome.none(NoRoute.after(budget));
  }

  private static RouteCount countRoutes(Corridor corridor) {
    Tally counts = new Tally();
    for (int start = 0; start < corridor.width(0); start++) {
      counts.addOne(start);
    }
    for (int depth = 0; depth < corridor.steps(); depth++) {
      Tally source = counts;
      Tally next = new Tally();
      corridor.forEachMove(depth, (from, to) -> next.add(to, source, from));
      counts = next;
    }
    BigInteger total = BigInteger.ZERO;
    for (int goal = 0; goal < corridor.width(corridor.steps()); goal++) {
      total = total.add(counts.get(goal));
    }
    return new RouteCount(corridor.steps(), total);
  }
}
