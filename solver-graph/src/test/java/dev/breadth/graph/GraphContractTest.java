package dev.breadth.graph;

import dev.breadth.domain.graph.Graph;
import dev.breadth.domain.graph.GraphBuilder;
import dev.breadth.domain.rules.Moves;
import dev.breadth.domain.rules.Rules;
import dev.breadth.spi.Solver;
import dev.breadth.spi.contract.Example;
import dev.breadth.spi.contract.SolverContract;
import dev.breadth.spi.input.Pair;
import dev.breadth.spi.input.Pairs;
import dev.breadth.spi.input.Series;
import java.util.List;
import java.util.stream.Stream;

final class GraphContractTest extends SolverContract {
  /** Two diamonds in a row with a way back, and an island. */
  private static final List<String> ARCS =
      List.of("ac", "ab", "bd", "cd", "de", "df", "eg", "fg", "ga", "xy");

  private static final List<String> BACKWARDS =
      ARCS.stream().map(arc -> "" + arc.charAt(1) + arc.charAt(0)).toList();

  @Override
  protected Solver solver() {
    return new GraphSolver();
  }

  @Override
  protected List<Example> examples() {
    Graph directed = graph(GraphBuilder.directed());
    Graph undirected = graph(GraphBuilder.undirected());
    List<String> bothWays = Stream.concat(ARCS.stream(), BACKWARDS.stream()).toList();
    List<String> withoutB = ARCS.stream().filter(arc -> !arc.contains("b")).toList();
    List<Pair> pairs =
        List.of(new Pair("pairs", 1, List.of("a", "g")), new Pair("pairs", 2, List.of("y", "x")));
    return List.of(
        on(directed, "--from a --to g").followingRules(new Walk(ARCS, "a", "g")).steps(4),
        on(directed, "--from a --to a").followingRules(new Walk(ARCS, "a", "a")).steps(0),
        on(directed, "--from a --to y").followingRules(new Walk(ARCS, "a", "y")).noRoute(),
        on(directed, "--from c --from b --to f --to e")
            .followingRules(new Walk(ARCS, "cb", "fe"))
            .steps(2),
        on(directed, "--from g --to a --reverse")
            .followingRules(new Walk(BACKWARDS, "g", "a"))
            .steps(4),
        on(directed, "--from a --to g --avoid b")
            .followingRules(new Walk(withoutB, "a", "g"))
            .steps(4),
        on(undirected, "--from b --to f").followingRules(new Walk(bothWays, "b", "f")).steps(2),
        on(directed, "--pairs pairs")
            .reading("pairs", Pairs.class, () -> Pairs.from(Series.of(pairs)))
            .steps(4, Example.NO_ROUTE),
        on(directed, ""));
  }

  private static Example on(Graph graph, String options) {
    return Example.of(options).reading(Graph.class, () -> graph);
  }

  private static Graph graph(GraphBuilder builder) {
    ARCS.forEach(arc -> builder.edge(arc.substring(0, 1), arc.substring(1)));
    return builder.build();
  }

  /** Each vertex is a letter; neighbors are tried in ascending order. */
  private record Walk(List<String> arcs, String from, String to) implements Rules<String> {
    @Override
    public List<String> starts() {
      return from.chars().mapToObj(Character::toString).toList();
    }

    @Override
    public void moves(String at, Moves<String> moves) {
      arcs.stream()
          .filter(arc -> arc.startsWith(at))
          .sorted()
          .forEach(arc -> moves.add("", arc.substring(1)));
    }

    @Override
    public boolean isGoal(String at) {
      return to.contains(at);
    }

    @Override
    public boolean hasLabels() {
      return false;
    }
  }
}
