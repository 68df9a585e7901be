package dev.breadth.graph;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.cost.Costed;
import dev.breadth.domain.cost.Costs;
import dev.breadth.domain.graph.ArcCosts;
import dev.breadth.domain.graph.Graph;
import dev.breadth.domain.route.NoRoute;
import dev.breadth.domain.route.Outcome;
import dev.breadth.domain.route.Visit;
import dev.breadth.domain.rules.CostUnit;
import dev.breadth.graph.cost.VertexCosts;
import dev.breadth.graph.table.Arrivals;
import dev.breadth.graph.table.RowIndex;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * A search of a {@link Network} in which a route's rows follow one another in time: none is earlier
 * than the one before. In a reversed network, none is later. It goes by the graph's costs if it has
 * any, and else by hops.
 */
public final class TimedSearch {
  private final Graph graph;
  private final RowIndex index;
  private final GraphRules rules;

  /**
   * A route.
   *
   * @param rows for each move, the number of its row in the graph's table
   */
  public record TimedRoute(List<Integer> vertices, List<Integer> rows) {}

  TimedSearch(GraphRules rules, RowIndex index) {
    this.graph = rules.view.graph();
    this.index = index;
    this.rules = rules;
  }

  private <T> T search(int[] targets, Budget budget, Function<Arrivals, T> reader) {
    return Arrivals.search(
        graph,
        index,
        new Arrivals.Ends(rules.starts, targets, rules.view.avoided()),
        budget,
        reader);
  }

  private CostUnit unit() {
    return graph.table().orElseThrow().costs().map(ArcCosts::unit).orElse(CostUnit.WHOLE);
  }

  /** Of the shortest routes, one that arrives first. */
  public Outcome<Costed<TimedRoute>> path(Budget budget) {
    if (rules.obstacle().isPresent()) {
      return Outcome.none(rules.obstacle().get());
    }
    return search(
        rules.targets,
        budget,
        found -> {
          OptionalInt nearest = found.nearest(rules.targets);
          if (nearest.isEmpty()) {
            return Outcome.none(
                graph.hasCosts() ? NoRoute.afterCosts(budget) : NoRoute.after(budget));
          }
          int at = nearest.getAsInt();
          return Outcome.found(
              new Costed<>(
                  unit().toCost(found.measure(at)),
                  new TimedRoute(found.route(at), found.rows(at))));
        });
  }

  /**
   * The least cost, or the fewest hops, of every vertex that can be reached. Equal ones go by name.
   */
  public Costs<Integer> distances(Budget budget) {
    return search(
        new int[0],
        budget,
        found ->
            VertexCosts.of(
                unit(), graph.vertexCount(), found.size(), found::vertex, found::measure));
  }

  /**
   * Every vertex that can be reached, nearest first, with its place on its own route. That need not
   * run along the route of the vertex before.
   */
  public List<Costed<Visit<Integer>>> tree(Budget budget) {
    return search(
        new int[0],
        budget,
        found -> {
          List<Visit<Integer>> visits = found.tree();
          return IntStream.range(0, found.size())
              .mapToObj(at -> new Costed<>(unit().toCost(found.measure(at)), visits.get(at)))
              .toList();
        });
  }

  boolean isStartBlocked() {
    return rules.starts.length == 0;
  }
}
