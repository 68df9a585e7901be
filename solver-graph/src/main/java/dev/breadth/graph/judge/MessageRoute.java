package dev.breadth.graph.judge;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.route.Route;
import dev.breadth.domain.rules.RouteCheck;
import dev.breadth.domain.rules.Rules;
import dev.breadth.domain.search.Search;
import dev.breadth.spi.judge.ContestGraph;
import dev.breadth.spi.judge.ContestGraphs;
import dev.breadth.spi.judge.Dice;
import dev.breadth.spi.judge.Flaws;
import dev.breadth.spi.judge.JudgeProblem;
import dev.breadth.spi.judge.Tokens;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Any shortest route from the first vertex to the last. */
public final class MessageRoute implements JudgeProblem<ContestGraph> {
  private static final int MOST_VERTICES = 100_000;
  private static final int MOST_EDGES = 200_000;

  @Override
  public String id() {
    return "cses-1667";
  }

  @Override
  public String summary() {
    return "A shortest route from the first vertex of a graph to the last.";
  }

  @Override
  public ContestGraph read(Tokens tokens) {
    return ContestGraph.read(
        tokens, tokens.number("n", 2, MOST_VERTICES), tokens.number("m", 1, MOST_EDGES));
  }

  @Override
  public String write(ContestGraph graph) {
    return graph.write("");
  }

  @Override
  public List<String> answer(ContestGraph graph, Budget budget) {
    return search(graph)
        .path(budget)
        .map(route ->
            List.of(Integer.toString(route.states().size()), Networks.listed(route.states(), " ")))
        .orElse(List.of("IMPOSSIBLE"));
  }

  @Override
  public Optional<String> firstFlaw(
      ContestGraph graph, List<String> expected, List<String> actual) {
    return Flaws.ofNumberedRoute(expected, actual, route -> illegality(graph, route));
  }

  /**
   * The rules go by the contest's numbers, so that a number that is no vertex is just a bad step.
   */
  private static Optional<String> illegality(ContestGraph graph, List<Integer> route) {
    Rules<Integer> network = search(graph).rules();
    Rules<Integer> numbered =
        Rules.of(
            1,
            (from, moves) -> network.moves(from - 1, (label, to) -> moves.add(label, to + 1)),
            vertex -> vertex == graph.vertices());
    return RouteCheck.firstFlaw(numbered, new Route<>(route, List.of()));
  }

  @Override
  public List<Supplier<ContestGraph>> edgeCases() {
    return List.of(
        () -> ContestGraph.of(2, 1, 2),
        () -> ContestGraph.of(2, 2, 1),
        () -> ContestGraph.of(3, 1, 2),
        () -> ContestGraph.of(3, 2, 3),
        () -> ContestGraphs.chain(3),
        () -> ContestGraphs.complete(3),
        () -> ContestGraph.of(4, 1, 3, 2, 3, 2, 4),
        () -> ContestGraph.of(4, 1, 3, 1, 2, 3, 4, 2, 4),
        () -> ContestGraph.of(4, 1, 2, 2, 3, 3, 4, 1, 3),
        () -> ContestGraph.of(4, 1, 2, 2, 3, 3, 1),
        // A depth-first search takes the detour in one of these two.
        () -> ContestGraph.of(5, 1, 2, 1, 3, 3, 4, 4, 5, 2, 5),
        () -> ContestGraph.of(5, 1, 2, 1, 3, 2, 4, 4, 5, 3, 5),
        () -> ContestGraph.of(MOST_VERTICES, MOST_VERTICES, 1),
        () -> ContestGraph.of(MOST_VERTICES, 1, 2),
        () -> ContestGraphs.star(MOST_VERTICES),
        () -> ContestGraphs.chain(MOST_VERTICES),
        () -> ContestGraphs.scattered(MOST_VERTICES, MOST_EDGES, new Dice(0, 1)));
  }

  @Override
  public ContestGraph random(Dice dice) {
    return ContestGraphs.random(3, MOST_VERTICES, MOST_EDGES, dice);
  }

  @Override
  public List<Supplier<ContestGraph>> smaller(ContestGraph graph) {
    return graph.smaller();
  }

  @Override
  public List<String> explain(ContestGraph graph, Budget budget) {
    return List.of(
        search(graph)
            .path(budget)
            .map(route -> "route: " + Networks.listed(route.states(), " -> "))
            .orElse("no edges lead from 1 to " + graph.vertices()));
  }

  private static Search<Integer> search(ContestGraph graph) {
    return Networks.of(graph).between(0, graph.vertices() - 1);
  }
}
