package dev.breadth.benchmarks;

import dev.breadth.cleaner.Chore;
import dev.breadth.cleaner.Cleaner;
import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.cost.CostSearch;
import dev.breadth.domain.cost.Costs;
import dev.breadth.domain.graph.Condition;
import dev.breadth.domain.graph.Graph;
import dev.breadth.domain.graph.GraphBuilder;
import dev.breadth.domain.grid.Cell;
import dev.breadth.domain.grid.Diagonal;
import dev.breadth.domain.grid.Grid;
import dev.breadth.domain.grid.MoveSet;
import dev.breadth.domain.grid.Mover;
import dev.breadth.domain.grid.Terrain;
import dev.breadth.domain.route.Distances;
import dev.breadth.domain.search.Search;
import dev.breadth.file.InputFile;
import dev.breadth.graph.Centrality;
import dev.breadth.graph.Network;
import dev.breadth.grid.GridSearch;
import dev.breadth.grid.Navigator;
import dev.breadth.line.Move;
import dev.breadth.line.NumberLine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Asks every question through the typed entry points, reads all of each answer, and prints the
 * seconds of the first call and of the third. The arguments are an edge list of numbers with a
 * start and a target, a text map, the end of the number line, the same edges as a table with an
 * amount and a second, and a small edge list for the questions that search from every vertex.
 */
public final class JavaCalls {
  private static final int STOPS = 12;

  /** Keeps the compiler from dropping answers that nobody reads. */
  static long checksum;

  private JavaCalls() {}

  public static void main(String[] arguments) throws IOException {
    graph(Path.of(arguments[0]), arguments[1], arguments[2]);
    String[] rows = Files.readAllLines(Path.of(arguments[3])).toArray(String[]::new);
    Grid grid = time("Grid.of", budget -> Grid.of(rows));
    grid(grid);
    cleaner(grid);
    line(Long.parseLong(arguments[4]));
    table(Path.of(arguments[5]), arguments[1], arguments[2]);
    fromEveryVertex(Network.of(InputFile.graph(Path.of(arguments[6]), "--undirected")));
  }

  private static void table(Path file, String start, String target) {
    Graph costed =
        time(
            "InputFile, with costs",
            budget -> InputFile.graph(file, "--undirected", "--cost", "amount"));
    int[] from = {costed.names().find(start)};
    int[] to = {costed.names().find(target)};
    withCosts("graph", Network.of(costed).cheapest(from, to));
    Graph rows =
        time(
            "InputFile, with rows",
            budget -> InputFile.of(file, "--directed").keeping("amount", "second").graph());
    time("graph where", budget -> rows.where(Condition.parse("amount>=1000")).edgeCount());
    Network network = Network.of(rows);
    time(
        "graph path in time order", budget -> network.inTimeOrder("second", from, to).path(budget));
    time(
        "graph distances in time order",
        budget -> read(network.inTimeOrder("second", from, new int[0]).distances(budget)));
    time(
        "graph subgraph", budget -> network.subgraph(network.from(from).order(budget)).edgeCount());
    time("graph strongComponents", budget -> read(network.strongComponents(budget)));
    time("graph sorted", network::sorted);
    time("graph vertexOnCycle", network::vertexOnCycle);
    int[] some = new Random(1).ints(0, rows.vertexCount()).distinct().limit(64).toArray();
    time("graph table", budget -> network.table(some, some, budget));
  }

  private static void fromEveryVertex(Network network) {
    time("graph pairsByHops", budget -> network.pairsByHops(network.vertices(), budget));
    for (Centrality measure : Centrality.values()) {
      time(
          "graph centrality, " + measure,
          budget -> read(network.centrality(measure, network.vertices(), budget)));
    }
  }

  private static void graph(Path file, String start, String target) throws IOException {
    long[] ends;
    try (Stream<String> lines = Files.lines(file)) {
      ends =
          lines
              .flatMap(line -> Arrays.stream(line.split(" ")))
              .mapToLong(Long::parseLong)
              .toArray();
    }
    Graph graph =
        time(
            "GraphBuilder, numbers",
            budget -> {
              GraphBuilder builder = GraphBuilder.undirected();
              for (int at = 0; at < ends.length; at += 2) {
                builder.edge(ends[at], ends[at + 1]);
              }
              return builder.build();
            });

    time(
        "GraphBuilder, names",
        budget -> {
          GraphBuilder builder = GraphBuilder.undirected();
          for (int at = 0; at < ends.length; at += 2) {
            builder.edge("account-" + ends[at], "account-" + ends[at + 1]);
          }
          return builder.build();
        });
    Network network = Network.of(graph);
    common("graph", network.between(graph.names().find(start), graph.names().find(target)));
    time("graph componentSizes", budget -> read(network.componentSizes(budget)));
    time("graph diameter", network::diameter);
    time("graph twoColoring", network::twoColoring);
  }

  private static void grid(Grid grid) {
    Function<Navigator.Builder, GridSearch> across =
        builder -> builder.build().search(grid.cellsShowing("S"), grid.cellsShowing("T"));
    GridSearch search = across.apply(Navigator.on(grid));
    time("grid steps", search::steps);
    time("grid path", search::path);
    time("grid count", search::count);
    time("grid paths", budget -> search.paths(10, budget));
    time("grid order", budget -> read(search.order(budget)));
    time("grid layers", budget -> read(search.layers(budget)));
    time("grid distances", budget -> read(search.distances(budget)));
    time("grid tree", budget -> read(search.tree(budget)));
    time("grid straightest", budget -> search.straightest(budget).orElseThrow().path(budget));
    time("grid closest", search::closest);
    time("grid components", budget -> read(Navigator.on(grid).build().components(budget)));
    time(
        "grid path, eight moves",
        across.apply(Navigator.on(grid).mover(Mover.PLAIN.withMoves(MoveSet.EIGHT)))::path);
    GridSearch knight =
        across.apply(Navigator.on(grid).mover(Mover.PLAIN.withMoves(MoveSet.KNIGHT)));
    time("grid path, knight", knight::path);
    time("grid distances, knight", budget -> read(knight.distances(budget)));
    time("grid path, breaking 1", across.apply(Navigator.on(grid).breaking(1))::path);
    time(
        "grid path, hexagons",
        across.apply(Navigator.on(grid).mover(Mover.PLAIN.withMoves(MoveSet.HEX_ODD_R)))::path);
    time("grid path, beside", across.apply(Navigator.on(grid).beside())::path);
    Mover diagonal = Mover.PLAIN.withMoves(MoveSet.EIGHT).withDiagonal(Diagonal.ROOT_TWO);
    withCosts("grid", across.apply(Navigator.on(grid).mover(diagonal)).cheapest());
  }

  private static void cleaner(Grid grid) {
    Random random = new Random(1);
    int reach = grid.rows() / 10;
    List<Cell> stops =
        Stream.generate(() -> new Cell(random.nextInt(reach), random.nextInt(reach)))
            .limit(STOPS)
            .toList();
    Chore chore =
        Chore.of(Terrain.of(grid.floor(), Mover.PLAIN), new Cell(0, 0), stops)
            .skippingUnreachable();
    time("cleaner steps", budget -> Cleaner.of(chore, budget).steps());
    time("cleaner path", budget -> Cleaner.of(chore, budget).path());
    time("cleaner count", budget -> Cleaner.of(chore, budget).count());
  }

  private static void line(long top) {
    NumberLine line = NumberLine.DEFAULT.within(0, top);
    common("line", line.search(1, top - 7));
    NumberLine other = line.withMoves(Move.parseAll("+3,-5,x7"));
    time("line steps, other moves", other.search(1, top - 7)::steps);
    time(
        "line cheapest, other moves",
        other.cheapest(Move.parseAll("x7"), List.of(1L), List.of(top - 7))::cost);
    withCosts("line", line.withMoves(Move.parseAll("+1:2,-1:3,*2:5")).cheapest(1, top - 7));
  }

  private static void common(String solver, Search<?> search) {
    time(solver + " steps", search::steps);
    time(solver + " path", search::path);
    time(solver + " count", search::count);
    time(solver + " paths", budget -> search.paths(10, budget));
    time(solver + " order", budget -> read(search.order(budget)));
    time(solver + " layers", budget -> read(search.layers(budget)));
    time(solver + " distances", budget -> read(search.distances(budget)));
    time(solver + " tree", budget -> read(search.tree(budget)));
  }

  private static void withCosts(String solver, CostSearch<?> search) {
    time(solver + " path with costs", search::path);
    time(solver + " count with costs", search::count);
    time(solver + " distances with costs", budget -> read(search.distances(budget)));
    time(solver + " tree with costs", budget -> read(search.tree(budget)));
  }

  private static long read(Costs<?> costs) {
    costs.forEach((state, units) -> checksum += state.hashCode() + units);
    return checksum;
  }

  private static long read(List<?> items) {
    for (Object item : items) {
      checksum += item.hashCode();
    }
    return checksum;
  }

  private static long read(Distances<?> distances) {
    distances.forEach((state, depth) -> checksum += state.hashCode() + depth);
    return checksum;
  }

  private static <T> T time(String call, Function<Budget, T> work) {
    long began = System.nanoTime();
    T answer = work.apply(Budget.unlimited());
    long first = System.nanoTime() - began;
    checksum += System.identityHashCode(work.apply(Budget.unlimited()));
    began = System.nanoTime();
    checksum += System.identityHashCode(work.apply(Budget.unlimited()));
    System.out.println(call + "\t" + first / 1e9 + "\t" + (System.nanoTime() - began) / 1e9);
    return answer;
  }
}
