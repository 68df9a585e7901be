package dev.breadth.domain.search;

import static java.util.stream.Collectors.joining;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.failure.FaultException;
import dev.breadth.domain.route.Route;
import dev.breadth.domain.route.Routes;
import dev.breadth.domain.route.Views;
import dev.breadth.domain.rules.Rules;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.function.Predicate;

/**
 * Spells out routes in tie order for a search that knows which states lie on shortest routes,
 * however it found them. Taking the first such move at each step gives the very route that a
 * first-in-first-out search finds.
 */
public final class ShortestRoutes {
  private static final int STEPS_PER_CHECK = 64;

  private ShortestRoutes() {}

  /** Knows the states that lie on shortest routes. */
  @FunctionalInterface
  public interface Corridor<S> {
    /**
     * Whether some shortest route is at {@code state} after {@code depth} moves. It is asked only
     * about starts, and about states one move from a state that it accepted.
     */
    boolean contains(S state, int depth);
  }

  private record Step<S>(String label, S state) {}

  /** The first {@code limit} routes of {@code steps} moves; the corridor holds at least one. */
  public static <S> Routes<S> first(
      int limit, Rules<S> rules, int steps, Budget budget, Corridor<S> corridor) {
    List<Route<S>> routes = new ArrayList<>();
    List<Step<S>> walk = new ArrayList<>();
    Deque<Iterator<Step<S>>> untried = new ArrayDeque<>();
    untried.push(
        rules.starts().stream()
            .distinct()
            .filter(start -> corridor.contains(start, 0))
            .map(start -> new Step<>("", start))
            .iterator());
    while (!untried.isEmpty()) {
      if (!untried.element().hasNext()) {
        untried.pop();
        continue;
      }
      if (routes.size() == limit) {
        return new Routes<>(routes, /* more= */ true);
      }
      int depth = untried.size() - 1;
      Step<S> step = untried.element().next();
      walk.subList(depth, walk.size()).clear();
      walk.add(step);
      if (depth == steps) {
        routes.add(routeOf(rules, walk));
      } else {
        untried.push(
            stepsFrom(rules, step.state(), to -> corridor.contains(to, depth + 1)).iterator());
      }
      if (depth == steps || depth % STEPS_PER_CHECK == 0) {
        budget.check();
      }
    }
    if (routes.isEmpty()) {
      throw new FaultException(
          "the rules offer no route of the " + steps + " moves that were found");
    }
    return new Routes<>(routes, /* more= */ false);
  }

  /** The first route of {@code steps} moves. It keeps no alternatives, so it suits long routes. */
  public static <S> Route<S> firstOnly(
      Rules<S> rules, int steps, Budget budget, Corridor<S> corridor) {
    List<S> states = new ArrayList<>();
    List<String> labels = new ArrayList<>();
    states.add(
        rules.starts().stream().filter(at -> corridor.contains(at, 0)).findFirst().orElseThrow());
    for (int depth = 1; depth <= steps; depth++) {
      int next = depth;
      Step<S> step = firstStep(rules, states.get(depth - 1), to -> corridor.contains(to, next));
      states.add(step.state());
      if (rules.hasLabels()) {
        labels.add(step.label());
      }
      if (depth % STEPS_PER_CHECK == 0) {
        budget.check();
      }
    }
    return new Route<>(states, labels);
  }

  private static <S> Step<S> firstStep(Rules<S> rules, S from, Predicate<S> wanted) {
    List<Step<S>> steps = stepsFrom(rules, from, wanted);
    if (steps.isEmpty()) {
      throw new FaultException("the rules offer no move that leads on from " + rules.name(from));
    }
    return steps.get(0);
  }

  /** The route through these states, by the first move that joins each to the next. */
  static <S> Route<S> through(Rules<S> rules, List<S> states) {
    List<String> labels = new ArrayList<>();
    for (int step = 1; rules.hasLabels() && step < states.size(); step++) {
      List<Step<S>> joining = stepsFrom(rules, states.get(step - 1), states.get(step)::equals);
      if (joining.isEmpty()) {
        throw new FaultException(
            "the rules offer no move from "
                + rules.name(states.get(step - 1))
                + " to "
                + rules.name(states.get(step)));
      }
      labels.add(joining.get(0).label());
    }
    return new Route<>(states, labels);
  }

  private static <S> List<Step<S>> stepsFrom(Rules<S> rules, S from, Predicate<S> wanted) {
    List<Step<S>> steps = new ArrayList<>();
    rules.moves(
        from,
        (label, to) -> {
          if (wanted.test(to)) {
            if (label == null && rules.hasLabels()) {
              throw new FaultException(
                  "a move from " + rules.name(from) + " has null as its label");
            }
            steps.add(new Step<>(label, to));
          }
        });
    return steps;
  }

  private static <S> Route<S> routeOf(Rules<S> rules, List<Step<S>> walk) {
    List<Step<S>> labeled = rules.hasLabels() ? walk.subList(1, walk.size()) : List.of();
    return new Route<>(Views.map(walk, Step::state), Views.map(labeled, Step::label));
  }
}
