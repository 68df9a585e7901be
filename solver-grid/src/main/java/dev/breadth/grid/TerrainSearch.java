package dev.breadth.grid;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.grid.Terrain;
import dev.breadth.domain.route.Outcome;
import dev.breadth.domain.route.Route;
import dev.breadth.domain.route.RouteCount;
import dev.breadth.domain.route.Routes;
import dev.breadth.domain.route.Views;
import dev.breadth.domain.route.Visit;
import dev.breadth.domain.rules.Rules;
import dev.breadth.domain.search.Search;
import dev.breadth.kernel.collection.IntList;
import dev.breadth.kernel.grid.FloodFill;
import dev.breadth.kernel.grid.Router;
import dev.breadth.kernel.grid.Trail;
import dev.breadth.kernel.route.SearchTree;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;

/**
 * Answers for any mover that carries nothing. One route comes from the {@link Router}, the order of
 * visits from a {@link FloodFill}, and the rest from the rules.
 */
class TerrainSearch implements Search<Long> {
  final WalkingRules rules;
  final Terrain terrain;

  private final Router router;

  TerrainSearch(WalkingRules rules, Terrain terrain, Router router) {
    this.router = router;
    this.rules = rules;
    this.terrain = terrain;
  }

  @Override
  public final Rules<Long> rules() {
    return rules;
  }

  @Override
  public Outcome<Long> steps(Budget budget) {
    return Outcome.unless(
        rules.obstacle(),
        budget,
        () ->
            router
                .steps(rules.query(budget.maxDepth(), budget))
                .orElseGet(() -> stepsBySpreading(budget)));
  }

  /** For where it does not pay to head for the target, as in a maze. */
  Outcome<Long> stepsBySpreading(Budget budget) {
    return Search.of(rules).steps(budget);
  }

  @Override
  public final Outcome<Route<Long>> path(Budget budget) {
    return path(budget, position -> (long) position);
  }

  /** The first route, with each position as the state that the caller wants. */
  final <S> Outcome<Route<S>> path(Budget budget, IntFunction<S> states) {
    return Outcome.unless(
        rules.obstacle(),
        budget,
        () -> {
          Optional<Outcome<Trail>> guided = router.path(rules.query(budget.maxDepth(), budget));
          return guided.isPresent()
              ? guided.get().map(trail -> trail.toRoute(states))
              : pathBySpreading(budget)
                  .map(route -> route.map(position -> states.apply(position.intValue())));
        });
  }

  Outcome<Route<Long>> pathBySpreading(Budget budget) {
    return Search.of(rules).path(budget);
  }

  @Override
  public Outcome<Routes<Long>> paths(int limit, Budget budget) {
    return Search.of(rules).paths(limit, budget);
  }

  @Override
  public Outcome<RouteCount> count(Budget budget) {
    return Search.of(rules).count(budget);
  }

  @Override
  public List<Long> layers(Budget budget) {
    return Search.of(rules).layers(budget);
  }

  @Override
  public final List<Long> order(Budget budget) {
    return order(budget, _ -> {});
  }

  @Override
  public final List<Visit<Long>> tree(Budget budget) {
    SearchTree tree = new SearchTree();
    return tree.visits(order(budget, tree::noteExpansion));
  }

  private List<Long> order(Budget budget, IntConsumer onExpansion) {
    IntList order = FloodFill.order(terrain, rules.ends.starts(), budget, onExpansion);
    return Views.of(order.size(), visit -> (long) order.get(visit));
  }
}
