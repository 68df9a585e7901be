package dev.breadth.graph.judge;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.route.Views;
import dev.breadth.spi.judge.ContestGraph;
import dev.breadth.spi.judge.ContestGraphs;
import dev.breadth.spi.judge.Dice;
import dev.breadth.spi.judge.JudgeProblem;
import dev.breadth.spi.judge.Tokens;
import java.util.List;
import java.util.function.Supplier;

/** The number of connected components. */
public final class ComponentCount implements JudgeProblem<ContestGraph> {
  private static final int MOST_VERTICES = 1_000;
  private static final int MOST_RANDOM_EDGES = 4 * MOST_VERTICES;

  @Override
  public String id() {
    return "boj-11724";
  }

  @Override
  public String summary() {
    return "Number of connected components of a graph.";
  }

  @Override
  public ContestGraph read(Tokens tokens) {
    int vertices = tokens.number("N", 1, MOST_VERTICES);
    return ContestGraph.read(
        tokens, vertices, tokens.number("M", 0, vertices * (vertices - 1) / 2));
  }

  @Override
  public String write(ContestGraph graph) {
    return graph.write("");
  }

  @Override
  public List<String> answer(ContestGraph graph, Budget budget) {
    return List.of(Integer.toString(Networks.of(graph).componentSizes(budget).size()));
  }

  @Override
  public List<Supplier<ContestGraph>> edgeCases() {
    return List.of(
        () -> ContestGraph.of(1),
        () -> ContestGraph.of(2),
        () -> ContestGraph.of(2, 1, 2),
        () -> ContestGraph.of(2, 2, 1),
        () -> ContestGraph.of(3, 1, 2),
        () -> ContestGraph.of(3, 2, 3),
        () -> ContestGraph.of(3, 1, 3, 2, 3),
        () -> ContestGraphs.complete(3),
        () -> ContestGraph.of(4, 1, 2, 3, 4),
        () -> ContestGraph.of(4, 1, 2, 3, 4, 2, 4),
        () -> ContestGraph.of(MOST_VERTICES),
        () -> ContestGraph.of(MOST_VERTICES, MOST_VERTICES, 1),
        () -> ContestGraphs.star(MOST_VERTICES),
        () -> ContestGraphs.chain(MOST_VERTICES),
        () -> ContestGraphs.complete(MOST_VERTICES));
  }

  @Override
  public ContestGraph random(Dice dice) {
    return ContestGraphs.random(2, MOST_VERTICES, MOST_RANDOM_EDGES, dice);
  }

  @Override
  public List<Supplier<ContestGraph>> smaller(ContestGraph graph) {
    return graph.smaller();
  }

  @Override
  public List<String> explain(ContestGraph graph, Budget budget) {
    List<Integer> sizes = Networks.of(graph).componentSizes(budget);
    return List.of(
        "sizes of the components: " + String.join(" ", Views.map(sizes, String::valueOf)));
  }
}
