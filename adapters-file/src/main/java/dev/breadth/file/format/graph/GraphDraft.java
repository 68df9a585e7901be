package dev.breadth.file.format.graph;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.graph.EdgeList;
import dev.breadth.domain.graph.EdgeTable;
import dev.breadth.domain.graph.Graph;
import dev.breadth.domain.graph.NeighborOrder;
import dev.breadth.file.input.PartFormat;
import dev.breadth.spi.CommonOptions;
import dev.breadth.spi.ImpliedOptions;
import dev.breadth.spi.input.Source;
import dev.breadth.spi.option.Options;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.LongConsumer;

/**
 * Gathers what the files of one graph say, checks it, and builds the graph by the same rules for
 * every format.
 */
final class GraphDraft implements PartFormat.Assembly<Graph> {
  final Options options;
  final NameRules nameRules;

  final TableColumns columns;
  final RowPlaces places = new RowPlaces();

  /** The checks that wait for the number of edges in a file, of which only a portion was read. */
  final List<LongConsumer> countChecks = new ArrayList<>();

  /** False in a {@link GraphPiece} that only repeats the first rows of the table. */
  boolean beginsTable = true;

  private final String name;
  private final List<Consumer<Graph>> checks = new ArrayList<>();
  private EdgeList edges;
  private Direction stated = Direction.UNSAID;

  /** Takes a remark about the whole graph, once there is a file. */
  private Consumer<String> notes = _ -> {};

  private int files;

  /** How many of the files have a comma for a decimal point for certain. */
  int filesWithCommas;

  /** The heading of the cost in the first file, since another may have it at another place. */
  Optional<String> costHeading = Optional.empty();

  GraphDraft(String name, Options options) {
    if (options.has(GraphOptions.DIRECTED) && options.has(GraphOptions.UNDIRECTED)) {
      throw new BadInputException("--directed and --undirected exclude each other; keep one");
    }
    this.name = name;
    this.options = options;
    this.nameRules = new NameRules(options);
    this.columns = new TableColumns(options.get(ImpliedOptions.KEPT_COLUMNS));
    this.edges = fitted(EdgeList.named());
  }

  /** Begins a file. */
  GraphLoad open(Source source, Map<String, String> constants) {
    if (files++ == 0) {
      notes = source::note;
    }
    return new GraphLoad(this, source, constants, /* isFirst= */ files == 1);
  }

  @Override
  public void add(PartFormat<?> format, Source part, Map<String, String> constants)
      throws IOException {
    ((TableFormat) format).readRows(open(part, constants));
  }

  void numberVertices(int first, int count) {
    edges = fitted(EdgeList.numbered(first, count));
  }

  private EdgeList fitted(EdgeList list) {
    EdgeList costed = options.has(GraphOptions.COST) ? list.withCosts() : list;
    return columns.keepsAny() ? costed.withRows() : costed;
  }

  EdgeList edges() {
    return edges;
  }

  boolean isDirectionGiven() {
    return options.has(GraphOptions.DIRECTED) || options.has(GraphOptions.UNDIRECTED);
  }

  /** Takes what a file says about direction. */
  void state(Direction direction) {
    if (direction != Direction.UNSAID) {
      if (stated != Direction.UNSAID && stated != direction && !isDirectionGiven()) {
        throw mistake(
            "some files are directed and others are not; give --directed or --undirected");
      }
      stated = direction;
    }
  }

  void afterBuild(Consumer<Graph> check) {
    checks.add(check);
  }

  @Override
  public Graph finish() {
    return build(NeighborOrder.SORTED);
  }

  /** The rule on direction: the user's word, else the file's, else no guess. */
  Direction direction() {
    return !isDirectionGiven()
        ? stated
        : options.has(GraphOptions.DIRECTED) ? Direction.DIRECTED : Direction.UNDIRECTED;
  }

  /** The graph of some of a table's rows, which cannot show whether all edges go both ways. */
  Graph buildPiece() {
    Graph graph = build(direction() != Direction.UNDIRECTED, NeighborOrder.SORTED);
    nameRules.finish(graph.names(), columns.prefixes(), places, notes);
    checks.forEach(check -> check.accept(graph));
    return graph;
  }

  Graph build(NeighborOrder usualOrder) {
    Direction direction = direction();
    Graph graph =
        build(
            direction != Direction.UNDIRECTED,
            options.get(GraphOptions.NEIGHBOR_ORDER).orElse(usualOrder));
    if (graph.vertexCount() == 0) {
      throw GraphPiece.noVertex(name);
    }
    nameRules.finish(graph.names(), columns.prefixes(), places, notes);
    if (edges.hasRounded()) {
      notes.accept(
          "its costs are rounded to "
              + graph
                  .table()
                  .map(EdgeTable::costs)
                  .orElseGet(() -> graph.out().costs())
                  .orElseThrow()
                  .unit()
                  .decimals()
              + " decimals, so that their sums stay exact");
    }
    Graph settled =
        direction != Direction.UNSAID
            ? graph
            : GraphLoad.twoWay(graph).orElseThrow(() -> GraphPiece.noDirection(name));
    checks.forEach(check -> check.accept(settled));
    return settled;
  }

  private Graph build(boolean isDirected, NeighborOrder order) {
    int threads = options.get(CommonOptions.THREADS);
    return edges.keepsRows()
        ? edges.buildTable(
            columns.schema(filesWithCommas == files, places), isDirected, order, threads)
        : edges.build(isDirected, order, threads);
  }

  private BadInputException mistake(String problem) {
    return new BadInputException(name + ": " + problem);
  }
}
