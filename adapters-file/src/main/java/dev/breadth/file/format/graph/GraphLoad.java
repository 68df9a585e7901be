package dev.breadth.file.format.graph;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.graph.EdgeList;
import dev.breadth.domain.graph.Graph;
import dev.breadth.domain.graph.NeighborOrder;
import dev.breadth.file.input.FileErrors;
import dev.breadth.file.input.Portion;
import dev.breadth.spi.CommonOptions;
import dev.breadth.spi.input.Source;
import dev.breadth.spi.option.Options;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.function.LongUnaryOperator;

/**
 * The reading of one file of a graph. A format finds rows and hands them to a {@link RowWriter};
 * the rest is the same for every format.
 */
public final class GraphLoad {
  /** The usual name of a cost, and the word for a format's own place for one. */
  public static final String WEIGHT = "weight";

  final GraphDraft draft;
  final int firstBlock;
  final CostSpelling costSpelling = new CostSpelling();

  /** The columns that the file's folders stand for, with their values. */
  final Map<String, String> constants;

  private final Source source;
  private final Options options;
  private final Optional<String> cost;
  private final boolean isFirst;

  GraphLoad(GraphDraft draft, Source source, Map<String, String> constants, boolean isFirst) {
    this.draft = draft;
    this.source = source;
    this.constants = constants;
    this.isFirst = isFirst;
    this.options = draft.options;
    this.cost = options.get(GraphOptions.COST);
    this.firstBlock = draft.places.begin(source.name());
  }

  /** Whether no other file of the graph came before this one. */
  public boolean isFirst() {
    return isFirst;
  }

  /** Whether other rows of the file are read elsewhere. */
  public boolean isCut() {
    return source instanceof Portion portion && !portion.isWhole();
  }

  /** Whether the graph has the first row of the table among the rows that follow it. */
  public boolean beginsTable() {
    return isFirst && draft.beginsTable;
  }

  /**
   * Has a check wait for the number of edges in the whole file, if more than those that were {@code
   * read}.
   */
  public void afterCount(long read, LongConsumer check) {
    if (isCut()) {
      draft.countChecks.add(check);
    } else {
      check.accept(read);
    }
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
    draft.numberVertices(first, count);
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

  /**
   * Learns that edges have this attribute, and tells whether its values are wanted: as the cost, or
   * as a column to keep.
   */
  public boolean wants(String attribute) {
    return draft.columns.attribute(attribute) != TableColumns.NOT_KEPT || isCost(attribute);
  }

  /** Whether any column or attribute is to be kept. */
  public boolean keepsRows() {
    return draft.columns.keepsAny();
  }

  /**
   * For a format that has at most one value on an edge: whether to give it to {@link
   * RowWriter#weight}.
   */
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
    return (hasWeights && wants(WEIGHT)) || cost.isPresent();
  }

  /** Says that a comma in a cost is a decimal point for certain, as it is between semicolons. */
  public void readCommasAsPoints() {
    draft.filesWithCommas += costSpelling.areCommasPoints() ? 0 : 1;
    costSpelling.readCommasAsPoints();
  }

  /** The edges that writers have flushed so far. */
  public EdgeList edges() {
    return draft.edges();
  }

  /** A writer for one thread. */
  public RowWriter writer() {
    return new RowWriter(this);
  }

  /**
   * Says how to turn the place of a row into its line. Threads that share a file learn their line
   * numbers only at the end; any other reader uses lines as places.
   */
  public void locateBy(LongUnaryOperator lines) {
    draft.places.locate(firstBlock, source.name(), lines);
  }

  /** A mistake in the row at this place. */
  public BadInputException mistakeAt(long place, String problem) {
    return draft.places.mistakeAt(place + RowWriter.place(firstBlock, 0), problem);
  }

  /** Has {@code 2} and {@code 2.0} count as two names unasked. */
  public void keepSpellingsApart() {
    draft.nameRules.keepSpellingsApart();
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
    return draft.isDirectionGiven();
  }

  /** A mistake in the file as a whole. */
  public BadInputException mistake(String problem) {
    return new BadInputException(source.name() + ": " + problem);
  }

  public BadInputException mistake(long line, String problem) {
    return BadInputException.at(source.name(), line, problem);
  }

  /** A mistake that was thrown without its line. */
  public BadInputException mistake(long line, BadInputException problem) {
    return mistake(
        line,
        problem.getCause() instanceof IOException undecodable
            ? FileErrors.cause(undecodable)
            : problem.getMessage());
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
    if (cost.isEmpty() && isFirst) {
      source.note("its weights are ignored; give --cost " + name + " to use them");
    }
  }

  /** The graph, with neighbors ascending unless the user asked otherwise. */
  public Graph build(Direction stated) {
    return build(stated, NeighborOrder.SORTED);
  }

  public Graph build(Direction stated, NeighborOrder usualOrder) {
    draft.state(stated);
    return draft.build(usualOrder);
  }

  /** Has a check wait for the graph, which may take further files. */
  public void afterBuild(Consumer<Graph> check) {
    draft.afterBuild(check);
  }

  /**
   * The graph, if each edge is there both ways. It stays directed only if the two ways differ in
   * cost.
   */
  public static Optional<Graph> twoWay(Graph graph) {
    return graph
        .asUndirected()
        .or(() -> Optional.of(graph).filter(_ -> graph.hasCosts() && graph.isSymmetric()));
  }
}
