package dev.breadth.domain.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.budget.Limits;
import dev.breadth.domain.route.Distances;
import dev.breadth.domain.route.NoRoute;
import dev.breadth.domain.route.Outcome;
import dev.breadth.domain.route.Route;
import dev.breadth.domain.route.RouteCount;
import dev.breadth.domain.route.Routes;
import dev.breadth.domain.route.Visit;
import dev.breadth.domain.rules.Rules;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The search of the textbooks, to which the real ones are held. It shares no code with them. */
final class Textbook<S> {
  final Map<S, Visit<S>> visits = new LinkedHashMap<>();
  private final Map<S, BigInteger> counts = new HashMap<>();
  private final Map<S, List<S>> parents = new HashMap<>();
  private final Rules<S> rules;

  Textbook(Rules<S> rules, long maxDepth) {
    this.rules = rules;
    Queue<S> queue = new ArrayDeque<>();
    for (S start : new LinkedHashSet<>(rules.starts())) {
      visits.put(start, new Visit<>(start, 0, start, Optional.empty()));
      counts.put(start, BigInteger.ONE);
      queue.add(start);
    }
    while (!queue.isEmpty() && depth(queue.peek()) < maxDepth) {
      Visit<S> from = visits.get(queue.remove());
      rules.moves(from.state(), (_, to) -> reach(from, to, queue));
    }
  }

  private void reach(Visit<S> from, S to, Queue<S> queue) {
    if (!visits.containsKey(to)) {
      visits.put(to, new Visit<>(to, from.depth() + 1, from.start(), Optional.of(from.state())));
      queue.add(to);
    }
    if (depth(to) == from.depth() + 1) {
      counts.merge(to, counts.get(from.state()), BigInteger::add);
      parents.computeIfAbsent(to, _ -> new ArrayList<>()).add(from.state());
    }
  }

  int depth(S state) {
    return visits.get(state).depth();
  }

  List<Long> layers() {
    Map<Integer, Long> widths = new TreeMap<>();
    visits.values().forEach(visit -> widths.merge(visit.depth(), 1L, Long::sum));
    return List.copyOf(widths.values());
  }

  /** In the order visited. */
  List<S> nearestGoals() {
    List<S> goals = visits.keySet().stream().filter(rules::isGoal).toList();
    return goals.stream().filter(goal -> depth(goal) == depth(goals.getFirst())).toList();
  }

  BigInteger count() {
    return nearestGoals().stream().map(counts::get).reduce(BigInteger.ZERO, BigInteger::add);
  }

  /** The states of the route that the parents spell. */
  List<S> path() {
    Deque<S> states = new ArrayDeque<>(nearestGoals().subList(0, 1));
    while (depth(states.peek()) > 0) {
      states.push(visits.get(states.peek()).previous().orElseThrow());
    }
    return List.copyOf(states);
  }

  List<Route<S>> paths(int limit) {
    Set<S> useful = new HashSet<>(nearestGoals());
    for (Queue<S> queue = new ArrayDeque<>(useful); !queue.isEmpty(); ) {
      parents.getOrDefault(queue.remove(), List.of()).stream()
          .filter(useful::add)
          .forEach(queue::add);
    }
    List<Route<S>> routes =
        rules.starts().stream()
            .distinct()
            .filter(useful::contains)
            .map(start -> new Route<>(List.of(start), List.<String>of()))
            .toList();
    for (int step = depth(nearestGoals().getFirst()); step > 0; step--) {
      routes = routes.stream().flatMap(route -> longer(route, useful)).limit(limit).toList();
    }
    return routes.stream().limit(limit).toList();
  }

  private Stream<Route<S>> longer(Route<S> route, Set<S> useful) {
    Stream.Builder<Route<S>> longer = Stream.builder();
    rules.moves(
        route.states().get(route.moves().size()),
        (label, to) -> {
          if (useful.contains(to) && depth(to) == route.states().size()) {
            longer.add(new Route<>(with(route.states(), to), with(route.moves(), label)));
          }
        });
    return longer.build();
  }

  private static <T> List<T> with(List<T> list, T last) {
    List<T> longer = new ArrayList<>(list);
    longer.add(last);
    return longer;
  }

  /** Holds all eight questions to this search's answers. */
  void check(Search<S> search, Limits limits) {
    Budget spent = limits.start();
    assertThat(search.layers(spent)).isEqualTo(layers());
    assertThat(spent.states()).isEqualTo(visits.size());
    assertThat(search.order(limits.start())).isEqualTo(List.copyOf(visits.keySet()));
    assertThat(search.tree(limits.start())).isEqualTo(List.copyOf(visits.values()));
    Distances<S> distances = search.distances(limits.start());
    List<Visit<S>> listed = new ArrayList<>();
    distances.forEach((state, depth) -> {
      if (depth == depth(state) && distances.depthOf(state).orElseThrow() == depth) {
        listed.add(visits.get(state));
      }
    });
    assertThat(listed).isEqualTo(List.copyOf(visits.values()));
    if (nearestGoals().isEmpty()) {
      checkNoRoute(search, limits);
    } else {
      checkRoutes(search, limits);
    }
  }

  private void checkNoRoute(Search<S> search, Limits limits) {
    NoRoute reason =
        limits.maxDepth() == Limits.UNLIMITED ? NoRoute.UNREACHABLE : NoRoute.NOT_WITHIN_DEPTH;
    assertThat(
            List.<Object>of(
                search.steps(limits.start()),
                search.path(limits.start()),
                search.count(limits.start()),
                search.paths(3, limits.start())))
        .containsOnly(Outcome.none(reason));
  }

  private void checkRoutes(Search<S> search, Limits limits) {
    long steps = path().size() - 1L;
    List<Route<S>> routes = paths(5);
    boolean more = count().compareTo(BigInteger.valueOf(5)) > 0;
    assertThat(search.steps(limits.start())).isEqualTo(Outcome.found(steps));
    assertThat(search.path(limits.start()).orElseThrow())
        .isEqualTo(new Route<>(path(), routes.getFirst().moves()));
    assertThat(search.count(limits.start()).orElseThrow())
        .isEqualTo(new RouteCount(steps, count()));
    assertThat(search.paths(5, limits.start()).orElseThrow()).isEqualTo(new Routes<>(routes, more));
  }
}
