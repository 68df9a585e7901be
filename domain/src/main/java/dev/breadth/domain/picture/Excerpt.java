package dev.breadth.domain.picture;

import dev.breadth.domain.route.Route;
import dev.breadth.domain.rules.Moves;
import dev.breadth.domain.rules.Rules;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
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
    List<Integer> route = routeVisits(sketch, sample);
    List<Integer> shown = choose(sample.trace(), route);
    List<String> missed =
        sample.visits().stream().anyMatch(visit -> sketch.rules().isGoal(visit.state()))
            ? List.of()
            : targets.stream().limit(MOST_MISSED).map(sketch.rules()::name).toList();
    return new GraphPicture(
        sample.trace(), shown, edges(sketch.rules(), sample, shown), route, missed, isDirected);
  }

  /** A shortest route has one state in each layer, so one pass finds them all. */
  private static <S> List<Integer> routeVisits(Sketch<S> sketch, Sketch.Sample<S> sample) {
    List<Integer> visits = new ArrayList<>();
    int visit = 0;
    for (S state : sketch.route().map(Route::states).orElse(List.of())) {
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
    TreeSet<Integer> shown = new TreeSet<>();
    for (int depth = 0; depth < trace.layerCount(); depth++) {
      boolean isNearAnEnd =
          route.size() <= MOST_LAYERS
              ? depth < MOST_LAYERS
              : depth < LAYERS_AT_EACH_END || depth >= route.size() - LAYERS_AT_EACH_END;
      if (isNearAnEnd) {
        shown.addAll(fromLayer(trace, route, depth));
      }
    }
    return List.copyOf(shown);
  }

  private static Set<Integer> fromLayer(Trace trace, List<Integer> route, int depth) {
    Set<Integer> chosen = new HashSet<>();
    int first = trace.layerStart(depth);
    int end = trace.layerStart(depth + 1);
    if (!route.isEmpty()) {
      chosen.add(route.get(depth));
      int parent = trace.parent(route.get(depth));
      first = depth == 0 ? first : trace.reachedAfter(parent);
      end = trace.reachedAfter(parent + 1);
    }
    for (int visit = first; visit < end && chosen.size() < MOST_IN_LAYER; visit++) {
      chosen.add(visit);
    }
    return chosen;
  }

  private static <S> List<GraphPicture.Edge> edges(
      Rules<S> rules, Sketch.Sample<S> sample, List<Integer> shown) {
    Map<S, Integer> visitOf = new HashMap<>();
    shown.forEach(visit -> visitOf.put(sample.visits().get(visit).state(), visit));
    Set<GraphPicture.Edge> edges = new LinkedHashSet<>();
    for (int from : shown) {
      rules.moves(
          sample.visits().get(from).state(),
          Moves.ignoringCosts(
              (label, state) -> {
                Integer to = visitOf.get(state);
                if (to != null && to != from) {
                  edges.add(new GraphPicture.Edge(from, to));
                }
              }));
    }
    return List.copyOf(edges);
  }
}
