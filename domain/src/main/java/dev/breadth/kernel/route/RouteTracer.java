package dev.breadth.kernel.route;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.failure.FaultException;
import dev.breadth.domain.route.Route;
import dev.breadth.domain.route.Routes;
import dev.breadth.domain.route.Views;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;

/** Spells out the routes of a {@link ShortestPathDag} in tie order. */
final class RouteTracer {
  private static final int STEPS_PER_CHECK = 64;

  private record Step(String label, long node) {}

  private RouteTracer() {}

  static Route<Long> first(ShortestPathDag dag, Budget budget) {
    long[] nodes = new long[dag.steps() + 1];
    String[] labels = new String[dag.steps()];
    nodes[0] = starts(dag).getFirst().node();
    for (int depth = 0; depth < labels.length; depth++) {
      Step step = stepsFrom(dag, nodes[depth], depth).getFirst();
      nodes[depth + 1] = step.node();
      labels[depth] = step.label();
      if (depth % STEPS_PER_CHECK == 0) {
        budget.check();
      }
    }
    return new Route<>(
        Views.of(nodes.length, at -> nodes[at]),
        dag.hasLabels() ? Arrays.asList(labels) : List.of());
  }

  /**
   * A depth-first walk, which meets no dead end, so a move that is left untried proves that there
   * are more routes.
   */
  static Routes<Long> first(ShortestPathDag dag, int limit, Budget budget) {
    List<Route<Long>> routes = new ArrayList<>();
    List<Step> walk = new ArrayList<>();
    Deque<Iterator<Step>> untried = new ArrayDeque<>();
    untried.push(starts(dag).iterator());
    while (!untried.isEmpty()) {
      if (!untried.element().hasNext()) {
        untried.pop();
        continue;
      }
      if (routes.size() == limit) {
        return new Routes<>(routes, /* more= */ true);
      }
      int depth = untried.size() - 1;
      Step step = untried.element().next();
      walk.subList(depth, walk.size()).clear();
      walk.add(step);
      if (depth == dag.steps()) {
        routes.add(routeOf(dag, walk));
      } else {
        untried.push(stepsFrom(dag, step.node(), depth).iterator());
      }
      if (depth == dag.steps() || depth % STEPS_PER_CHECK == 0) {
        budget.check();
      }
    }
    return new Routes<>(routes, /* more= */ false);
  }

  private static List<Step> starts(ShortestPathDag dag) {
    List<Step> starts = new ArrayList<>();
    for (long start : new LinkedHashSet<>(dag.starts())) {
      starts.add(new Step("", start));
    }
    if (starts.isEmpty()) {
      throw new FaultException(
          "the rules offer no route of the " + dag.steps() + " moves that were found");
    }
    return starts;
  }

  private static List<Step> stepsFrom(ShortestPathDag dag, long from, int depth) {
    List<Step> steps = new ArrayList<>(2);
    dag.moves(
        from,
        depth,
        (label, to) -> {
          if (label == null && dag.hasLabels()) {
            throw new FaultException("a move from " + dag.name(from) + " has null as its label");
          }
          steps.add(new Step(label, to));
        });
    if (steps.isEmpty()) {
      throw new FaultException("the rules offer no move that leads on from " + dag.name(from));
    }
    return steps;
  }

  private static Route<Long> routeOf(ShortestPathDag dag, List<Step> walk) {
    List<Step> labeled = dag.hasLabels() ? walk.subList(1, walk.size()) : List.of();
    return new Route<>(Views.map(walk, Step::node), Views.map(labeled, Step::label));
  }
}
