package dev.breadth.graph;

import dev.breadth.domain.answer.Answer;
import dev.breadth.domain.answer.CellWriter;
import dev.breadth.domain.answer.Column;
import dev.breadth.domain.answer.FieldWriter;
import dev.breadth.domain.answer.Finding;
import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.cost.Costs;
import dev.breadth.domain.graph.EdgeTable;
import dev.breadth.domain.graph.Graph;
import dev.breadth.domain.route.NoRoute;
import dev.breadth.domain.route.Views;
import dev.breadth.domain.rules.CostUnit;
import dev.breadth.graph.cost.VertexCosts;
import dev.breadth.kernel.collection.IntList;
import dev.breadth.spi.Cases;
import dev.breadth.spi.CommonOptions;
import dev.breadth.spi.ImpliedOptions;
import dev.breadth.spi.Question;
import dev.breadth.spi.Request;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** {@code breadth graph subgraph}. */
final class SubgraphQuestion {
  static final Question QUESTION =
      new Question(
          "subgraph", "What the starts reach, with every edge among those vertices.", false);

  private final Request request;
  private final Graph graph;
  private final Subgraph part;

  /** The depth or the cost of each vertex. */
  private final Costs<Integer> distances;

  /** Nearest first. */
  private final List<Integer> vertices;

  private SubgraphQuestion(Request request, Network network, Costs<Integer> distances) {
    IntList reached = new IntList();
    distances.forEach((vertex, _) -> reached.add(vertex));
    this.request = request;
    this.graph = network.graph();
    this.distances = distances;
    this.vertices = Views.of(reached.size(), reached::get);
    this.part = network.subgraph(vertices);
  }

  static Cases cases(Request request) {
    GraphSetup.refuseTargets(request);
    request.refuse(
        List.of(CommonOptions.DRAW),
        "'subgraph' has no picture; draw 'distances', or give --output a .graphml file");
    GraphSetup.requireStart(request);
    GraphSetup setup = GraphSetup.withClearNames(request);
    int[] starts = setup.ends(GraphSetup.FROM);
    Network network = setup.network();
    Optional<TimedSearch> timed =
        request.get(ColumnOptions.TIME).map(time -> network.inTimeOrder(time, starts, new int[0]));
    return setup
        .one(budget -> {
          Costs<Integer> distances =
              timed.isPresent()
                  ? timed.get().distances(budget)
                  : distances(network, starts, budget);
          SubgraphQuestion question = new SubgraphQuestion(request, network, distances);
          return question.vertices.isEmpty()
              ? Answer.noRoute(NoRoute.START_BLOCKED)
              : Answer.of(question.finding());
        })
        .withColumns(columns(request, network.graph()));
  }

  private static Costs<Integer> distances(Network network, int[] starts, Budget budget) {
    if (network.graph().hasCosts()) {
      return network.cheapestFrom(starts).distances(budget);
    }
    IntList vertices = new IntList();
    IntList depths = new IntList();
    network
        .from(starts)
        .distances(budget)
        .forEach((vertex, depth) -> {
          vertices.add(vertex);
          depths.add(depth);
        });
    return VertexCosts.of(
        CostUnit.WHOLE, network.graph().vertexCount(), vertices.size(), vertices::get, depths::get);
  }

  private Finding finding() {
    long edges = part.edgeCount();
    Consumer<FieldWriter> counts =
        out -> out.name("vertices").whole(part.vertexCount()).name("edges").whole(edges);
    List<Integer> shown = shown(request, graph);
    boolean isListedBothWays =
        !shown.isEmpty() && !graph.isDirected() && graph.table().orElseThrow().isDirected();
    boolean isHalved = isListedBothWays && areRowsMirrored(shown);
    return new Finding.Subgraph(
        new Finding.Table(
            List.of(text("name"), measure(graph, "")),
            out ->
                vertices.forEach(
                    vertex -> writeDistance(vertex, out.text(graph.names().name(vertex))).endRow()),
            counts),
        new Finding.Table(columns(request, graph), out -> writeEdges(shown, isHalved, out), counts)
            .withText(out -> {
              out.text("vertices: ").whole(part.vertexCount()).endRow();
              out.text("edges: ").whole(edges).endRow();
            }),
        graph.isDirected() || (isListedBothWays && !isHalved));
  }

  private static List<Integer> shown(Request request, Graph graph) {
    return graph
        .table()
        .filter(_ -> request.get(ImpliedOptions.WRITES_ROWS))
        .map(table -> ColumnOptions.shown(request, table.schema()))
        .orElse(List.of());
  }

  private static List<Column> columns(Request request, Graph graph) {
    List<Column> columns =
        new ArrayList<>(
            List.of(
                text("source"),
                text("target"),
                measure(graph, "source_"),
                measure(graph, "target_")));
    shown(request, graph)
        .forEach(
            column -> columns.add(text(graph.table().orElseThrow().schema().names().get(column))));
    return columns;
  }

  /**
   * Whether each row has a twin the other way with the same cells. If not, the rows keep their
   * direction in an export.
   */
  private boolean areRowsMirrored(List<Integer> shown) {
    EdgeTable table = graph.table().orElseThrow();
    Map<List<Object>, Integer> surplus = new HashMap<>();
    part.forEachRow((from, to, row) ->
        surplus.merge(
            List.of(
                Math.min(from, to),
                Math.max(from, to),
                List.copyOf(Views.map(shown, column -> table.text(row, column)))),
            Integer.compare(from, to),
            Integer::sum));
    return surplus.values().stream().allMatch(count -> count == 0);
  }

  private static Column text(String name) {
    return new Column(name, Column.Type.TEXT);
  }

  private static Column measure(Graph graph, String prefix) {
    return graph.hasCosts()
        ? new Column(prefix + "cost", Column.Type.DECIMAL)
        : new Column(prefix + "depth", Column.Type.WHOLE);
  }

  private CellWriter writeDistance(int vertex, CellWriter out) {
    long units = distances.unitsOf(vertex).orElseThrow();
    return graph.hasCosts() ? out.decimal(distances.unit().toCost(units)) : out.whole(units);
  }

  /**
   * Rows that repeat an edge differ only in their other columns, so without those each edge is
   * written once.
   */
  private void writeEdges(List<Integer> shown, boolean isHalved, CellWriter out) {
    if (shown.isEmpty()) {
      part.forEachEdge((from, to) -> writeEnds(from, to, out).endRow());
      return;
    }
    EdgeTable table = graph.table().orElseThrow();
    part.forEachRow((from, to, row) -> {
      if (isHalved && from > to) {
        return;
      }
      writeEnds(from, to, out);
      shown.forEach(column -> out.text(table.text(row, column)));
      out.endRow();
    });
  }

  /** Each name and each distance misses the cache, so those that are not read are not looked up. */
  private CellWriter writeEnds(int from, int to, CellWriter out) {
    out.text(out.reads(0) ? graph.names().name(from) : "")
        .text(out.reads(1) ? graph.names().name(to) : "");
    return out.reads(2) || out.reads(3)
        ? writeDistance(to, writeDistance(from, out))
        : out.text("").text("");
  }
}
