package dev.breadth.graph.judge;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.route.Views;
import dev.breadth.spi.judge.Dice;
import dev.breadth.spi.judge.EdgeList;
import dev.breadth.spi.judge.EdgeLists;
import dev.breadth.spi.judge.JudgeProblem;
import dev.breadth.spi.judge.Tokens;
import java.util.List;
import java.util.function.Supplier;

/** The number of connected components. */
public final class ComponentCount implements JudgeProblem<EdgeList> {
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
  public EdgeList read(Tokens tokens) {
    int vertices = tokens.number("N", 1, MOST_VERTICES);
    return EdgeList.read(tokens, vertices, tokens.number("M", 0, vertices * (vertices - 1) / 2));
  }

  @Override
  public String write(EdgeList graph) {
    return graph.write("");
  }

  @Override
  public List<String> answer(EdgeList graph, Budget budget) {
    return List.of(Integer.toString(Networks.of(graph).componentSizes(budget).size()));
  }

  @Override
  public List<Supplier<EdgeList>> edgeCases() {
    return List.of(
        () -> EdgeList.of(1),
        () -> EdgeList.of(2),
        () -> EdgeList.of(2, 1, 2),
        () -> EdgeList.of(2, 2, 1),
        () -> EdgeList.of(3, 1, 2),
        () -> EdgeList.of(3, 2, 3),
        () -> EdgeList.of(3, 1, 3, 2, 3),
        () -> EdgeLists.complete(3),
        () -> EdgeList.of(4, 1, 2, 3, 4),
        () -> EdgeList.of(4, 1, 2, 3, 4, 2, 4),
        () -> EdgeList.of(MOST_VERTICES),
        () -> EdgeList.of(MOST_VERTICES, MOST_VERTICES, 1),
        () -> EdgeLists.star(MOST_VERTICES),
        () -> EdgeLists.chain(MOST_VERTICES),
        () -> EdgeLists.complete(MOST_VERTICES));
  }

  @Override
  public EdgeList random(Dice dice) {
    return EdgeLists.random(2, MOST_VERTICES, MOST_RANDOM_EDGES, dice);
  }

  @Override
  public List<Supplier<EdgeList>> smaller(EdgeList graph) {
    return graph.smaller();
  }

  @Override
  public List<String> explain(EdgeList graph, Budget budget) {
    List<Integer> sizes = Networks.of(graph).componentSizes(budget);
    return List.of(
        "sizes of the components: " + String.join(" ", Views.map(sizes, String::valueOf)));
  }
}
