package dev.breadth.file.format.graph;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.graph.EdgeList;
import dev.breadth.domain.graph.Graph;
import dev.breadth.domain.graph.Names;
import dev.breadth.domain.graph.NeighborOrder;
import dev.breadth.spi.CommonOptions;
import dev.breadth.spi.input.Source;
import dev.breadth.spi.option.Options;

/** One reading of a graph: the source, and what the user asked of it. */
public record Load(Source source, Options options) {
  public Load {
    if (options.has(GraphOptions.DIRECTED) && options.has(GraphOptions.UNDIRECTED)) {
      throw new BadInputException("--directed and --undirected exclude each other; keep one");
    }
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

  public void noteWeights() {
    source.note("its weights are ignored, since steps count edges");
  }

  /** The graph, with neighbors ascending unless the user asked otherwise. */
  public Graph build(EdgeList edges, Direction stated) {
    return build(edges, stated, NeighborOrder.SORTED);
  }

  /** The graph, by the rule on direction: the user's word, else the file's, else no guess. */
  public Graph build(EdgeList edges, Direction stated, NeighborOrder usualOrder) {
    Direction direction = direction(stated);
    NeighborOrder order = options.get(GraphOptions.NEIGHBOR_ORDER).orElse(usualOrder);
    Graph graph = edges.build(direction != Direction.UNDIRECTED, order, threads());
    if (graph.vertexCount() == 0) {
      throw mistake("there is no vertex in it; check that it is the right file");
    }
    if (direction != Direction.UNSAID) {
      return graph;
    }
    return graph
        .asUndirected()
        .orElseThrow(
            () ->
                mistake(
                    "it does not say whether its edges have a direction, and not all are there"
                        + " both ways; give --directed or --undirected"));
  }

  /** Refuses both 2 and 2.0 as names: one missing value makes pandas write a whole column so. */
  public void requireOneSpellingOfNumbers(Graph graph, String format) {
    Names names = graph.names();
    if (isFormatGiven() || names.areAllIntegers()) {
      return;
    }
    for (int vertex = 0; vertex < names.size(); vertex++) {
      String name = names.name(vertex);
      if (name.compareTo("A") >= 0) {
        return; // The names ascend, so no number follows.
      }
      if (name.endsWith(".0")
          && name.matches("-?\\d+\\.0")
          && names.find(name.substring(0, name.length() - 2)) >= 0) {
        throw mistake(
            "%s and %s may be one vertex or two; write each number in one way, or give --input-format %s to keep them apart"
                .formatted(
                    BadInputException.quote(name.substring(0, name.length() - 2)),
                    BadInputException.quote(name),
                    format));
      }
    }
  }

  private Direction direction(Direction stated) {
    if (!isDirectionGiven()) {
      return stated;
    }
    return options.has(GraphOptions.DIRECTED) ? Direction.DIRECTED : Direction.UNDIRECTED;
  }
}
