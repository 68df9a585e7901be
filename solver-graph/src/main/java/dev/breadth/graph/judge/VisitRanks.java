package dev.breadth.graph.judge;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.route.Views;
import dev.breadth.spi.judge.ContestGraph;
import dev.breadth.spi.judge.ContestGraphs;
import dev.breadth.spi.judge.Cuts;
import dev.breadth.spi.judge.Dice;
import dev.breadth.spi.judge.JudgeProblem;
import dev.breadth.spi.judge.Tokens;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** When each vertex is visited by a search that takes neighbors in ascending order. */
public final class VisitRanks implements JudgeProblem<VisitRanks.Rooted> {
  private static final int LEAST_VERTICES = 5;
  private static final int MOST_VERTICES = 100_000;
  private static final int MOST_EDGES = 200_000;

  /** The input: a graph, and where the search begins. */
  public record Rooted(ContestGraph graph, int root) {}

  @Override
  public String id() {
    return "boj-24444";
  }

  @Override
  public String summary() {
    return "Each vertex's rank in a breadth-first visit that takes neighbors in ascending order.";
  }

  @Override
  public Rooted read(Tokens tokens) {
    int vertices = tokens.number("N", LEAST_VERTICES, MOST_VERTICES);
    int edges = tokens.number("M", 1, MOST_EDGES);
    int root = tokens.number("R", 1, vertices);
    return new Rooted(ContestGraph.readAscending(tokens, vertices, edges), root);
  }

  @Override
  public String write(Rooted input) {
    return input.graph().ascending().write(" " + input.root());
  }

  @Override
  public List<String> answer(Rooted input, Budget budget) {
    int[] ranks = new int[input.graph().vertices()];
    int rank = 0;
    for (int vertex : order(input, budget)) {
      ranks[vertex] = ++rank;
    }
    return Views.of(ranks.length, vertex -> Integer.toString(ranks[vertex]));
  }

  @Override
  public List<Supplier<Rooted>> edgeCases() {
    return List.of(
        () -> new Rooted(ContestGraph.of(5, 1, 2), 1),
        () -> new Rooted(ContestGraph.of(5, 1, 2), 2),
        () -> new Rooted(ContestGraph.of(5, 1, 2), 5),
        () -> new Rooted(ContestGraph.of(5, 1, 5), 1),
        () -> new Rooted(ContestGraphs.star(5), 1),
        () -> new Rooted(ContestGraphs.chain(5), 3),
        () -> new Rooted(ContestGraphs.chain(5), 5),
        () -> new Rooted(ContestGraphs.complete(5), 4),
        () ->
            new Rooted(
                ContestGraph.of(5, 1, 2, 1, 3, 2, 5, 3, 4),
                1), // A layer is not in ascending order.
        () -> new Rooted(ContestGraph.of(10, 1, 10, 1, 2), 1), // As text, 10 sorts before 2.
        () -> new Rooted(ContestGraph.of(MOST_VERTICES, 1, MOST_VERTICES), MOST_VERTICES),
        () -> new Rooted(ContestGraphs.star(MOST_VERTICES), 1),
        () -> new Rooted(ContestGraphs.chain(MOST_VERTICES), 1),
        () -> new Rooted(ContestGraphs.scattered(MOST_VERTICES, MOST_EDGES, new Dice(0, 1)), 1));
  }

  @Override
  public Rooted random(Dice dice) {
    ContestGraph graph = ContestGraphs.random(LEAST_VERTICES, MOST_VERTICES, MOST_EDGES, dice);
    return new Rooted(graph, dice.between(1, graph.vertices()));
  }

  @Override
  public List<Supplier<Rooted>> smaller(Rooted input) {
    List<Supplier<Rooted>> cuts = new ArrayList<>();
    cuts.add(() -> new Rooted(input.graph().swapping(1, input.root()), 1));
    cuts.addAll(Cuts.map(input.graph().smaller(), graph -> fitted(graph, input.root())));
    cuts.addAll(Cuts.each(Cuts.below(input.root(), 1), root -> new Rooted(input.graph(), root)));
    return cuts;
  }

  private static Rooted fitted(ContestGraph graph, int root) {
    int vertices = Math.max(LEAST_VERTICES, graph.vertices());
    return new Rooted(new ContestGraph(vertices, graph.edges()), Math.min(root, vertices));
  }

  @Override
  public List<String> explain(Rooted input, Budget budget) {
    return List.of("order of the visit: " + Networks.listed(order(input, budget), " "));
  }

  private static List<Integer> order(Rooted input, Budget budget) {
    return Networks.of(input.graph()).from(input.root() - 1).order(budget);
  }
}
