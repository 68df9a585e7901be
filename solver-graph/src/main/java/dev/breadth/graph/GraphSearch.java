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
import dev.breadth.graph.pairs.BidirectionalSearch;
import dev.breadth.graph.pairs.GraphIndex;
import dev.breadth.graph.search.Neighborhood;
import dev.breadth.graph.search.VertexDepths;
import dev.breadth.kernel.hierarchy.Hierarchy;
import dev.breadth.kernel.route.ShortestPathDag;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntToLongFunction;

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
    return Outcome.unless(
        rules.obstacle(), budget, () -> Hierarchy.asSteps(fewestHops(budget), budget));
  }

  private long fewestHops(Budget budget) {
    return GraphIndex.of(rules.view, /* hasCosts= */ false)
        .distance(
            rules.starts,
            rules.targets,
            budget,
            this::allDepths,
            () -> between(budget, BidirectionalSearch::steps).orElse(Hierarchy.FAR));
  }

  private IntToLongFunction allDepths(Budget budget) {
    VertexDepths depths = neighborhood(budget).depths();
    return vertex ->
        depths.depth(vertex) == VertexDepths.UNREACHED ? Hierarchy.FAR : depths.depth(vertex);
  }

  @Override
  public Outcome<Route<Integer>> path(Budget budget) {
    return alongRoutes(budget, dag -> dag.firstRoute(budget).map(Long::intValue));
  }

  @Override
  public Outcome<RouteCount> count(Budget budget) {
    return alongRoutes(budget, dag -> dag.countRoutes(budget));
  }

  @Override
  public Outcome<Routes<Integer>> paths(int limit, Budget budget) {
    return alongRoutes(budget, dag -> dag.firstRoutes(limit, budget).map(Long::intValue));
  }

  @Override
  public List<Integer> order(Budget budget) {
    return neighborhood(budget).order();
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
    return neighborhood(budget).depths();
  }

  private <T> Outcome<T> alongRoutes(Budget budget, Function<ShortestPathDag, T> reader) {
    return between(budget, search -> search.alongShortestRoutes(reader));
  }

  private <T> Outcome<T> between(
      Budget budget, Function<BidirectionalSearch, Outcome<T>> question) {
    return Outcome.unless(
        rules.obstacle(),
        budget,
        () ->
            BidirectionalSearch.between(rules.view, rules.starts, rules.targets, budget, question));
  }

  private Neighborhood neighborhood(Budget budget) {
    return new Neighborhood(rules.view, rules.starts, budget.maxDepth(), budget);
  }
}
