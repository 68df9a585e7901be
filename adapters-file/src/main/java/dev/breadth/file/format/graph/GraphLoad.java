package dev.breadth.file.format.graph;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.graph.EdgeList;
import dev.breadth.domain.graph.Graph;
import dev.breadth.domain.graph.NeighborOrder;
import dev.breadth.spi.CommonOptions;
import dev.breadth.spi.input.Source;
import dev.breadth.spi.option.Options;
import java.util.Optional;
import java.util.function.LongUnaryOperator;

/**
 * One reading of a graph. A format finds rows and hands them to a {@link RowWriter}; this class
 * gathers what they say, checks it, and builds the graph by the same rules for every format.
 */
public final class GraphLoad {
  /** The usual name of a cost, and the word for a format's own place for one. */
  public static final String WEIGHT = "weight";

  private final Source source;
  private final Options options;
  private final NameRules nameRules;
  private final Optional<String> cost;
  private final CostSpelling costSpelling = new CostSpelling();
  private EdgeList edges;
  private LongUnaryOperator lineOfPlace = place -> place;

  GraphLoad(Source source, Options options) {
    if (options.has(GraphOptions.DIRECTED) && options.has(GraphOptions.UNDIRECTED)) {
      throw new BadInputException("--directed and --undirected exclude each other; keep one");
    }
    this.source = source;
    this.options = options;
    this.nameRules = new NameRules(options);
    this.cost = options.get(GraphOptions.COST);
    this.edges = withAnyCosts(EdgeList.named());
  }

  public Source source() {
    return source;
  }

  public Options options() {
    return options;
  }

  /**
   * Says, before any row, that the vertices are {@code count} numbers from {@code first}. Their
   * keys start at 0.
   */
  public void numberVertices(int first, int count) {
    edges = withAnyCosts(EdgeList.numbered(first, count));
  }

  private EdgeList withAnyCosts(EdgeList list) {
    return cost.isPresent() ? list.withCosts() : list;
  }

  /**
   * The column or attribute that holds the costs, if the user wants any. Each edge must then be
   * given one.
   */
  public Optional<String> cost() {
    return cost;
  }

  /** Whether the user wants this attribute as the cost. */
  public boolean isCost(String attribute) {
    return cost.isPresent() && cost.get().equalsIgnoreCase(attribute);
  }

  /** For a format that has at most one value on an edge: whether the user wants it as the cost. */
  public boolean takesWeights(boolean hasWeights) {
    if (cost.isPresent() && !hasWeights) {
      throw mistake("its edges have no weights; leave out --cost");
    }
    if (cost.isPresent() && !isCost(WEIGHT) && !isCost("3")) {
      throw mistake(
          "its weights have no name such as "
              + BadInputException.quote(cost.get())
              + "; give --cost weight");
    }
    if (cost.isEmpty() && hasWeights) {
      noteWeights(WEIGHT);
    }
    return cost.isPresent();
  }

  /** Says that a comma in a cost is a decimal point for certain, as it is between semicolons. */
  public void readCommasAsPoints() {
    costSpelling.readCommasAsPoints();
  }

  /** The edges that writers have flushed so far. */
  public EdgeList edges() {
    return edges;
  }

  /** A writer for one thread. */
  public RowWriter writer() {
    return new RowWriter(edges.writer(), nameRules, costSpelling);
  }

  /**
   * Says how to turn the place of a row into its line. Threads that share a file learn their line
   * numbers only at the end; any other reader uses lines as places.
   */
  public void locateBy(LongUnaryOperator lines) {
    lineOfPlace = lines;
  }

  /** A mistake in the row at this place. */
  public BadInputException mistakeAt(long place, String problem) {
    return mistake(lineOfPlace.applyAsLong(place), problem);
  }

  /** Has {@code 2} and {@code 2.0} count as two names unasked. */
  public void keepSpellingsApart() {
    nameRules.keepSpellingsApart();
  }

  public int threads() {
    return options.get(CommonOptions.THREADS);
  }

  /** Whether the user named the format, which settles what would be ambiguous. */
  public boolean isFormatGiven() {
    return options.has(CommonOptions.INPUT_FORMAT);
  }

  /** Whether the user overrides what the file says about direction. */
  public boolean isDirectionGiven() {
    return options.has(GraphOptions.DIRECTED) || options.has(GraphOptions.UNDIRECTED);
  }

  /** A mistake in the file as a whole. */
  public BadInputException mistake(String problem) {
    return new BadInputException(source.name() + ": " + problem);
  }

  public BadInputException mistake(long line, String problem) {
    return BadInputException.at(source.name(), line, problem);
  }

  /** The mistake of a file that holds another number of {@code things} than its header states. */
  public BadInputException miscount(long headerLine, long stated, long found, String things) {
    return mistake(
        headerLine,
        "the header states %s %s, but the file has %s; ".formatted(stated, things, found)
            + (found < stated ? "if it is cut off, get it again, or else " : "")
            + "correct the header");
  }

  /** Tells a user who asked for no costs that this column or attribute could give them. */
  public void noteWeights(String name) {
    if (cost.isEmpty()) {
      source.note("its weights are ignored; give --cost " + name + " to use them");
    }
  }

  /** The graph, with neighbors ascending unless the user asked otherwise. */
  public Graph build(Direction stated) {
    return build(stated, NeighborOrder.SORTED);
  }

  /** The graph, by the rule on direction: the user's word, else the file's, else no guess. */
  public Graph build(Direction stated, NeighborOrder usualOrder) {
    Direction direction = direction(stated);
    NeighborOrder order = options.get(GraphOptions.NEIGHBOR_ORDER).orElse(usualOrder);
    Graph graph = edges.build(direction != Direction.UNDIRECTED, order, threads());
    if (graph.vertexCount() == 0) {
      throw mistake("there is no vertex in it; check that it is the right file");
    }
    nameRules.finish(this, graph.names());
    if (edges.hasRounded()) {
      source.note(
          "its costs are rounded to "
              + graph.out().costs().orElseThrow().unit().decimals()
              + " decimals, so that their sums stay exact");
    }
    if (direction != Direction.UNSAID) {
      return graph;
    }
    return twoWay(graph)
        .orElseThrow(
            () ->
                mistake(
                    "it does not say whether its edges have a direction, and not all are there both ways; give --directed or --undirected"));
  }

  /**
   * The graph, if each edge is there both ways. It stays directed only if the two ways differ in
   * cost.
   */
  public static Optional<Graph> twoWay(Graph graph) {
    return graph
        .asUndirected()
        .or(() -> Optional.of(graph).filter(any -> graph.hasCosts() && graph.isSymmetric()));
  }

  private Direction direction(Direction stated) {
    if (!isDirectionGiven()) {
      return stated;
    }
    return options.has(GraphOptions.DIRECTED) ? Direction.DIRECTED : Direction.UNDIRECTED;
  }
}
