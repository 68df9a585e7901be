package dev.breadth.domain.picture;

import dev.breadth.domain.route.Route;
import dev.breadth.domain.rules.Moves;
import dev.breadth.domain.rules.Rules;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Chooses the part of a search that fits a page: the route with a few of the states first reached
 * from it, or with no route, the first few states of each layer.
 */
final class Excerpt {
  static final int MOST_FOR_WHOLE = 60;
  private static final int MOST_IN_LAYER = 7;
  private static final int MOST_LAYERS = 12;
  private static final int LAYERS_AT_EACH_END = 5;
  private static final int MOST_MISSED = 7;

  private Excerpt() {}

  static <S> GraphPicture of(
      Sketch<S> sketch, Sketch.Sample<S> sample, boolean isDirected, List<S> targets) {
    return of(sketch.rules(), sketch.route(), sample, isDirected, targets);
  }

  static <S> GraphPicture of(
      Rules<S> rules,
      Optional<Route<S>> marked,
      Sketch.Sample<S> sample,
      boolean isDirected,
      List<S> targets) {
    List<Integer> route = routeVisits(marked.map(Route::states).orElse(List.of()), sample);
    List<Integer> shown = choose(sample.trace(), route);
    List<String> missed =
        sample.visits().stream().anyMatch(visit -> rules.isGoal(visit.state()))
            ? List.of()
            : targets.stream().limit(MOST_MISSED).map(rules::name).toList();
    return new GraphPicture(
        sample.trace(), shown, edges(rules, sample, shown), route, missed, isDirected);
  }

  /** The states of a best route are reached in its order, so one pass finds them all. */
  private static <S> List<Integer> routeVisits(List<S> route, Sketch.Sample<S> sample) {
    List<Integer> visits = new ArrayList<>();
    int visit = 0;
    for (S state : route) {
      while (!sample.visits().get(visit).state().equals(state)) {
        visit++;
      }
      visits.add(visit);
    }
    return visits;
  }

  private static List<Integer> choose(Trace trace, List<Integer> route) {
    if (trace.size() <= MOST_FOR_WHOLE) {
      return IntStream.range(0, trace.size()).boxed().toList();
    }
    int[] moves = trace.moves();
    int[] besideRoute = new int[moves.length];
    List<Integer> shown = new ArrayList<>();
    for (int visit = 0; visit < moves.length; visit++) {
      int column = moves[visit];
      boolean isNearAnEnd =
          route.size() <= MOST_LAYERS
              ? column < MOST_LAYERS
              : column < LAYERS_AT_EACH_END || column >= route.size() - LAYERS_AT_EACH_END;
      boolean isCandidate =
          route.isEmpty()
              || column == 0
              || (column < route.size() && trace.parent(visit) == route.get(column - 1));
      if (isNearAnEnd
          && isCandidate
          && ((!route.isEmpty() && visit == route.get(column))
              || besideRoute[column]++ < MOST_IN_LAYER - (route.isEmpty() ? 0 : 1))) {
        shown.add(visit);
      }
    }
    return List.copyOf(shown);
  }

  private static <S> List<GraphPicture.Edge> edges(
      Rules<S> rules, Sketch.Sample<S> sample, List<Integer> shown) {
    Map<S, Integer> visitOf = new HashMap<>();
    shown.forEach(visit -> visitOf.put(sample.visits().get(visit).state(), visit));
    Set<GraphPicture.Edge> edges = new LinkedHashSet<>();
    for (int from : shown) {
      rules.moves(
          sample.visits().get(from).state(),
          Moves.ignoringCosts((_, state) -> {
            Integer to = visitOf.get(state);
            if (to != null && to != from) {
              edges.add(new GraphPicture.Edge(from, to));
            }
          }));
    }
    return List.copyOf(edges);
  }
}
