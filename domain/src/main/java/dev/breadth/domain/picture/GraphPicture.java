package dev.breadth.domain.picture;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.budget.Limits;
import dev.breadth.domain.cost.CostSearch;
import dev.breadth.domain.cost.Costed;
import dev.breadth.domain.route.Route;
import dev.breadth.domain.route.Views;
import dev.breadth.domain.route.Visit;
import dev.breadth.domain.rules.Rules;
import java.util.List;
import java.util.Optional;

/**
 * Vertices by the moves that lead to them: all that the search reached, or an excerpt.
 *
 * @param shown the visits of the trace to draw, ascending
 * @param edges those among the shown visits
 * @param route the visits along the route, shown or not
 * @param missed the names of the targets, if none was reached
 */
public record GraphPicture(
    Trace trace,
    List<Integer> shown,
    List<Edge> edges,
    List<Integer> route,
    List<String> missed,
    boolean isDirected)
    implements Picture {
  /** An edge between two visits. */
  public record Edge(int from, int to) {}

  /** A small graph is drawn beyond the target's depth too. */
  public static <S> GraphPicture of(Sketch<S> sketch, List<S> targets, boolean isDirected) {
    Sketch.Sample<S> all = sketch.sample(Excerpt.MOST_FOR_WHOLE, sketch.budget().maxDepth());
    return Excerpt.of(
        sketch, all.trace().isCutShort() ? sketch.whole(sketch.depth()) : all, isDirected, targets);
  }

  /** The same for a search by cost. If {@code hasRoute}, its first cheapest route is marked. */
  public static <S> GraphPicture ofCheapest(
      CostSearch<S> search, boolean hasRoute, List<S> targets, boolean isDirected, Budget budget) {
    Rules<S> rules = search.rules();
    Optional<Costed<Route<S>>> route =
        hasRoute ? Optional.of(search.path(budget).orElseThrow()) : Optional.empty();
    boolean isLarge =
        Sketch.sample(rules, Excerpt.MOST_FOR_WHOLE, Limits.UNLIMITED, budget).trace().isCutShort();
    List<Costed<Visit<S>>> tree =
        search.tree(isLarge && hasRoute ? budget.withMaxCost(route.get().cost()) : budget);
    Sketch.Sample<S> sample =
        new Sketch.Sample<>(Views.map(tree, Costed::value), Trace.ofCheapest(tree, rules));
    return Excerpt.of(rules, route.map(Costed::value), sample, isDirected, targets);
  }

  @Override
  public List<String> routeNames() {
    return Views.map(route, trace::name);
  }
}
