package dev.breadth.spi.contract;

import static java.util.Objects.requireNonNull;

import dev.breadth.domain.answer.Finding;
import dev.breadth.domain.budget.Limits;
import dev.breadth.domain.route.NoRoute;
import dev.breadth.domain.route.Route;
import dev.breadth.domain.route.Routes;
import dev.breadth.domain.route.Visit;
import dev.breadth.domain.rules.Rules;
import dev.breadth.spi.CommonOptions;
import dev.breadth.spi.Question;
import dev.breadth.spi.option.Options;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Queue;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The textbook search that solvers are compared with: a queue, a map, and an object for each state.
 * It shares no code with the searches under test.
 *
 * <p>A space may be endless, so it stops after the layer in which it has seen enough states. Its
 * findings hold up to that depth, the {@link #horizon}.
 */
final class PlainSearch<S> {
  private final Rules<S> rules;

  /** In the order visited. */
  private final Map<S, Node<S>> nodes = new LinkedHashMap<>();

  private long horizon = Limits.UNLIMITED;
  private boolean hasMetCost;

  private static final class Node<S> {
    final Visit<S> visit;

    /** The moves to the next layer. */
    final List<PlainMove<S>> onward = new ArrayList<>();

    /** The number of shortest routes from here to a nearest goal. */
    BigInteger routes = BigInteger.ZERO;

    Node(Visit<S> visit) {
      this.visit = visit;
    }
  }

  private PlainSearch(Rules<S> rules) {
    this.rules = rules;
  }

  static <S> PlainSearch<S> of(Rules<S> rules, int enoughStates) {
    PlainSearch<S> search = new PlainSearch<>(rules);
    search.explore(enoughStates);
    search.goalDepth().ifPresent(search::countRoutes);
    return search;
  }

  private void explore(int enoughStates) {
    for (S start : rules.starts()) {
      nodes.putIfAbsent(start, new Node<>(new Visit<>(start, 0, start, Optional.empty())));
    }
    Queue<Node<S>> queue = new ArrayDeque<>(nodes.values());
    for (int depth = 0; !queue.isEmpty(); depth++) {
      if (nodes.size() >= enoughStates) {
        horizon = depth;
        return;
      }
      for (int left = queue.size(); left > 0; left--) {
        expand(queue.remove(), queue);
      }
    }
  }

  private void expand(Node<S> node, Queue<Node<S>> queue) {
    Visit<S> from = node.visit;
    for (PlainMove<S> move : PlainMove.from(from.state(), rules)) {
      hasMetCost |= move.statedUnits().isPresent();
      S to = move.to();
      if (!nodes.containsKey(to)) {
        nodes.put(
            to,
            new Node<>(new Visit<>(to, from.depth() + 1, from.start(), Optional.of(from.state()))));
        queue.add(node(to));
      }
      if (node(to).visit.depth() > from.depth()) {
        node.onward.add(move);
      }
    }
  }

  private void countRoutes(int steps) {
    List<Node<S>> farthestFirst = new ArrayList<>(nodes.values());
    Collections.reverse(farthestFirst);
    for (Node<S> node : farthestFirst) {
      if (node.visit.depth() == steps && rules.isGoal(node.visit.state())) {
        node.routes = BigInteger.ONE;
      }
      node.onward.forEach(move -> node.routes = node.routes.add(node(move.to()).routes));
    }
  }

  /** The depth up to which every state was seen; {@link Limits#UNLIMITED} if all were. */
  long horizon() {
    return horizon;
  }

  /** The depth of the nearest goal, if one was seen. */
  OptionalInt goalDepth() {
    return visits(horizon)
        .filter(visit -> rules.isGoal(visit.state()))
        .mapToInt(Visit::depth)
        .findFirst();
  }

  /**
   * What a common question must give. Its depth limit may not pass the horizon, unless a goal is
   * seen.
   */
  Finding finding(Question question, Options options) {
    long maxDepth = options.get(CommonOptions.MAX_DEPTH);
    Optional<NoRoute> obstacle =
        rules
            .obstacle()
            .filter(reason -> question.needsTarget() || reason == NoRoute.START_BLOCKED);
    if (obstacle.isPresent()) {
      boolean isBounded = obstacle.get() == NoRoute.UNREACHABLE && maxDepth != Limits.UNLIMITED;
      return new Finding.None(isBounded ? NoRoute.NOT_WITHIN_DEPTH : obstacle.get());
    }
    if (!question.needsTarget()) {
      return reachable(
          question,
          options.get(CommonOptions.TREE),
          visits(maxDepth).map(visit -> visit.map(rules::name)).toList());
    }
    OptionalInt steps = goalDepth();
    if (steps.isEmpty() || steps.getAsInt() > maxDepth) {
      return new Finding.None(
          maxDepth == Limits.UNLIMITED ? NoRoute.UNREACHABLE : NoRoute.NOT_WITHIN_DEPTH);
    }
    return routes(question, steps.getAsInt(), options.get(CommonOptions.LIMIT));
  }

  private static Finding reachable(
      Question question, boolean wantsTree, List<Visit<String>> visits) {
    if (question.equals(Question.ORDER)) {
      return new Finding.Order(visits.stream().map(Visit::state).toList());
    }
    if (question.equals(Question.LAYERS)) {
      Map<Integer, Long> sizes = new TreeMap<>();
      visits.forEach(visit -> sizes.merge(visit.depth(), 1L, Long::sum));
      return new Finding.Layers(List.copyOf(sizes.values()));
    }
    return wantsTree
        ? new Finding.Tree<>(visits, name -> name)
        : new Finding.Depths(
            entry -> visits.forEach(visit -> entry.accept(visit.state(), visit.depth())));
  }

  private Finding routes(Question question, int steps, int limit) {
    BigInteger count =
        visits(0).map(start -> node(start.state()).routes).reduce(BigInteger.ZERO, BigInteger::add);
    return switch (question.name()) {
      case "steps" -> new Finding.Steps(steps);
      case "count" -> new Finding.Count(steps, count);
      case "path" -> new Finding.Path(steps, route(0, steps), rules.hasLabels());
      default -> {
        int shown = count.min(BigInteger.valueOf(limit)).intValueExact();
        List<Route<String>> first =
            IntStream.range(0, shown).mapToObj(rank -> route(rank, steps)).toList();
        yield new Finding.Paths(
            steps,
            new Routes<>(first, !count.equals(BigInteger.valueOf(shown))),
            rules.hasLabels());
      }
    };
  }

  /** The shortest route of this rank in tie order: each choice passes over the routes before it. */
  private Route<String> route(int rank, int steps) {
    List<String> states = new ArrayList<>();
    List<String> labels = new ArrayList<>();
    List<PlainMove<S>> choices = visits(0).map(start -> PlainMove.toStart(start.state())).toList();
    BigInteger toSkip = BigInteger.valueOf(rank);
    while (states.size() <= steps) {
      int choice = 0;
      while (node(choices.get(choice).to()).routes.compareTo(toSkip) <= 0) {
        toSkip = toSkip.subtract(node(choices.get(choice++).to()).routes);
      }
      PlainMove<S> move = choices.get(choice);
      states.add(rules.name(move.to()));
      labels.add(move.label());
      choices = node(move.to()).onward;
    }
    return new Route<>(states, labels.subList(1, labels.size()));
  }

  /**
   * Whether a route leads from a start to a goal by legal moves. A name may stand for several
   * states, as a cell does for each set of things carried, so all of those are followed.
   */
  boolean isLegal(Route<String> route) {
    Stream<PlainMove<S>> choices = rules.starts().stream().map(PlainMove::toStart);
    List<S> possible = List.of();
    for (int step = 0; step < route.states().size(); step++) {
      String name = route.states().get(step);
      boolean isLabeled = step > 0 && rules.hasLabels();
      String label = isLabeled && !route.moves().isEmpty() ? route.moves().get(step - 1) : "";
      possible =
          choices
              .filter(move ->
                  rules.name(move.to()).equals(name) && (!isLabeled || move.label().equals(label)))
              .map(PlainMove::to)
              .distinct()
              .toList();
      choices = possible.stream().flatMap(state -> PlainMove.from(state, rules).stream());
    }
    return possible.stream().anyMatch(rules::isGoal);
  }

  /** A name that two of the states seen share, if there is one. */
  Optional<String> sharedName() {
    Set<String> names = new HashSet<>();
    return nodes.keySet().stream().map(rules::name).filter(name -> !names.add(name)).findFirst();
  }

  private Stream<Visit<S>> visits(long maxDepth) {
    return nodes.values().stream()
        .map(node -> node.visit)
        .takeWhile(visit -> visit.depth() <= maxDepth);
  }

  /** Whether the rules say that moves have costs, or one of the moves seen does. */
  boolean hasCosts() {
    return rules.costUnit().isPresent() || hasMetCost;
  }

  /** The search by cost of the same rules. */
  PlainDijkstra<S> byCost(int enoughStates) {
    return new PlainDijkstra<>(rules, enoughStates);
  }

  /** Says of some state that its estimate is too high, if a search of so many states shows that. */
  Optional<String> overestimate(int enoughStates) {
    if (hasCosts() && !rules.mayHaveCosts()) {
      return Optional.of("mayHaveCosts() is false, but moves have costs");
    }
    return rules.obstacle().isPresent()
        ? Optional.empty()
        : rules.estimate().flatMap(estimate -> byCost(enoughStates).overestimate(estimate));
  }

  Visit<S> visitOf(S state) {
    return node(state).visit;
  }

  private Node<S> node(S state) {
    return requireNonNull(
        nodes.get(state), "a state changed after it was offered; states must be immutable");
  }
}
