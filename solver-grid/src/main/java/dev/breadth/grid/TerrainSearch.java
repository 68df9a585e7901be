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
import dev.breadth.kernel.route.SearchTree;
import java.util.List;
import java.util.function.IntConsumer;

/**
 * Answers for any mover that carries nothing. The order of visits comes from a {@link FloodFill},
 * and the rest from the rules.
 */
class TerrainSearch implements Search<Long> {
  final WalkingRules rules;
  final Terrain terrain;

  TerrainSearch(WalkingRules rules, Terrain terrain) {
    this.rules = rules;
    this.terrain = terrain;
  }

  @Override
  public final Rules<Long> rules() {
    return rules;
  }

  @Override
  public Outcome<Long> steps(Budget budget) {
    return Search.of(rules).steps(budget);
  }

  @Override
  public Outcome<Route<Long>> path(Budget budget) {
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
    return order(budget, reached -> {});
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
