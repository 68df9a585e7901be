package dev.breadth.file.format.graph;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.graph.EdgeList;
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
import java.util.function.Consumer;

/**
 * Gathers what the files of one graph say, checks it, and builds the graph by the same rules for
 * every format.
 */
final class GraphDraft implements PartFormat.Assembly<Graph> {
  final Options options;
  final NameRules nameRules;
  final CostSpelling costSpelling = new CostSpelling();
  final TableColumns columns;
  final RowPlaces places = new RowPlaces();

  private final String name;
  private final List<Consumer<Graph>> checks = new ArrayList<>();
  private EdgeList edges;
  private Direction stated = Direction.UNSAID;

  /** Takes a remark about the whole graph, once there is a file. */
  private Consumer<String> notes = note -> {};

  private int files;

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

  /** The graph, by the rule on direction: the user's word, else the file's, else no guess. */
  Graph build(NeighborOrder usualOrder) {
    Direction direction =
        !isDirectionGiven()
            ? stated
            : options.has(GraphOptions.DIRECTED) ? Direction.DIRECTED : Direction.UNDIRECTED;
    Graph graph =
        build(
            direction != Direction.UNDIRECTED,
            options.get(GraphOptions.NEIGHBOR_ORDER).orElse(usualOrder));
    if (graph.vertexCount() == 0) {
      throw mistake("there is no vertex in it; check that it is the right file");
    }
    nameRules.finish(graph.names(), places, notes);
    if (edges.hasRounded()) {
      notes.accept(
          "its costs are rounded to "
              + graph.out().costs().orElseThrow().unit().decimals()
              + " decimals, so that their sums stay exact");
    }
    Graph settled =
        direction != Direction.UNSAID
            ? graph
            : GraphLoad.twoWay(graph)
                .orElseThrow(
                    () ->
                        mistake(
                            "it does not say whether its edges have a direction, and not all are there both ways; give --directed or --undirected"));
    checks.forEach(check -> check.accept(settled));
    return settled;
  }

  private Graph build(boolean isDirected, NeighborOrder order) {
    int threads = options.get(CommonOptions.THREADS);
    return edges.keepsRows()
        ? edges.buildTable(
            columns.schema(costSpelling.areCommasPoints(), places), isDirected, order, threads)
        : edges.build(isDirected, order, threads);
  }

  private BadInputException mistake(String problem) {
    return new BadInputException(name + ": " + problem);
  }
}
