package dev.breadth.graph;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.route.Distances;
import dev.breadth.domain.route.Outcome;
import dev.breadth.domain.route.Route;
import dev.breadth.domain.route.RouteCount;
import dev.breadth.domain.route.Routes;
import dev.breadth.domain.route.Views;
import dev.breadth.domain.route.Visit;
import dev.breadth.domain.rules.Rules;
import dev.breadth.domain.search.Search;
import java.util.List;

/** Gives each common question to the kernel that suits it. */
final class GraphSearch implements Search<Integer> {
  private final GraphRules rules;

  GraphSearch(GraphRules rules) {
    this.rules = rules;
  }

  @Override
  public Rules<Integer> rules() {
    return rules;
  }

  @Override
  public Outcome<Long> steps(Budget budget) {
    return Meeting.steps(rules, budget);
  }

  @Override
  public Outcome<Route<Integer>> path(Budget budget) {
    return Meeting.corridor(rules, budget, corridor -> corridor.firstRoute());
  }

  @Override
  public Outcome<RouteCount> count(Budget budget) {
    return Meeting.corridor(rules, budget, Corridor::count);
  }

  @Override
  public Outcome<Routes<Integer>> paths(int limit, Budget budget) {
    return Meeting.corridor(
        rules, budget, corridor -> corridor.firstRoutes(limit, budget).map(Long::intValue));
  }

  @Override
  public List<Integer> order(Budget budget) {
    return Ints.asList(neighborhood(budget).order());
  }

  @Override
  public List<Visit<Integer>> tree(Budget budget) {
    return neighborhood(budget).tree();
  }

  @Override
  public List<Long> layers(Budget budget) {
    int[] sizes = neighborhood(budget).layerSizes();
    return Views.of(sizes.length, depth -> (long) sizes[depth]);
  }

  @Override
  public Distances<Integer> distances(Budget budget) {
    return neighborhood(budget).reach();
  }

  private Neighborhood neighborhood(Budget budget) {
    return new Neighborhood(rules.network(), rules.openStarts(), budget.maxDepth(), budget);
  }
}
