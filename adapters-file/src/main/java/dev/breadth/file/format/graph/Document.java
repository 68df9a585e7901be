package dev.breadth.file.format.graph;

import dev.breadth.domain.budget.Memory;
import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.failure.LimitException;
import dev.breadth.domain.graph.Graph;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The graph of a file that refers to its {@link Nodes} by id. The edges wait here until the end,
 * which may still say how nodes are named and which way edges go.
 */
public final class Document {
  private static final int MOST_ATTRIBUTES_NAMED = 12;
  private static final int PAGE_LENGTH = 1 << 14;

  private final GraphLoad load;
  private final Nodes nodes;

  /**
   * Pairs of ends, in pages so that growing copies nothing. The first end is complemented if the
   * edge says that it is directed, and the second if it says the opposite.
   */
  private final List<int[]> pages = new ArrayList<>();

  private int[] lastPage = {};
  private int ends;

  private final Set<Direction> kinds = EnumSet.noneOf(Direction.class);

  /** The wanted attributes of each edge, and its line, if any are wanted. */
  private final AttributeQueue attributes = new AttributeQueue();

  private final boolean keepsAttributes;

  /** The first few attributes of edges, each with whether it is wanted. */
  private final Map<String, Boolean> edgeAttributes = new LinkedHashMap<>();

  private Optional<String> weights = Optional.empty();

  public Document(GraphLoad load) {
    this.load = load;
    this.nodes = new Nodes(load);
    this.keepsAttributes = load.cost().isPresent() || load.keepsRows();
    load.keepSpellingsApart(); // Ids are text in these formats.
  }

  public Nodes nodes() {
    return nodes;
  }

  /** A count that grows with each new node, declaration and edge. */
  public long progress() {
    return nodes.progress() + ends;
  }

  /**
   * Adds an edge, with a copy of its wanted attributes. If its kind is {@code UNSAID}, it is of the
   * kind that {@link #build} is given.
   */
  public void edge(int from, int to, Direction kind, Map<String, String> values, long line) {
    if (keepsAttributes) {
      requireCost(values, line);
      attributes.add(values, line);
    }
    int at = ends % PAGE_LENGTH;
    if (at == 0) {
      reserve(PAGE_LENGTH / 2);
      lastPage = new int[PAGE_LENGTH];
      pages.add(lastPage);
    }
    lastPage[at] = kind == Direction.DIRECTED ? ~from : from;
    lastPage[at + 1] = kind == Direction.UNDIRECTED ? ~to : to;
    ends += 2;
    kinds.add(kind);
  }

  private void requireCost(Map<String, String> values, long line) {
    boolean isMissing = load.cost().isPresent();
    for (String attribute : values.keySet()) {
      isMissing &= !load.isCost(attribute);
    }
    if (isMissing) {
      throw noCost(line);
    }
  }

  /** Refuses so many more edges at once, if they cannot be held. */
  public void reserve(long count) {
    if (ends + 2 * count > Memory.MAX_ARRAY_LENGTH) {
      throw new LimitException("this format holds too many edges; save them as an edge list");
    }
    Memory.reserve(2 * count * Integer.BYTES, "the edges");
  }

  private BadInputException noCost(long line) {
    return load.mistake(
        line,
        "the edge has no %s; add it, or give another --cost%s"
            .formatted(
                BadInputException.quote(load.cost().orElseThrow()),
                edgeAttributes.isEmpty()
                    ? ""
                    : " (edges have " + String.join(", ", edgeAttributes.keySet()) + ")"));
  }

  /** Learns that edges have this attribute, and tells whether its values are wanted. */
  public boolean noteEdgeAttribute(String attribute) {
    Boolean known = edgeAttributes.get(attribute);
    if (known != null) {
      return known;
    }
    if (weights.isEmpty()
        && (attribute.equalsIgnoreCase(GraphLoad.WEIGHT) || attribute.equals("value"))) {
      weights = Optional.of(attribute);
    }
    boolean isWanted;
    try {
      isWanted = load.wants(attribute);
    } catch (BadInputException tooMany) {
      throw load.mistake(tooMany.getMessage());
    }
    if (edgeAttributes.size() < MOST_ATTRIBUTES_NAMED) {
      edgeAttributes.put(attribute, isWanted);
    }
    return isWanted;
  }

  /** Gives an edge the weight 1 if it has none, and weights are wanted. */
  public void defaultWeight(Map<String, String> values) {
    if (load.wants(GraphLoad.WEIGHT)
        && values.keySet().stream().noneMatch(GraphLoad.WEIGHT::equalsIgnoreCase)) {
      values.put(GraphLoad.WEIGHT, "1");
    }
  }

  /**
   * The graph. Where edges of both kinds meet, it is directed, and its undirected edges go both
   * ways.
   */
  public Graph build(Direction usual) {
    if (kinds.remove(Direction.UNSAID) || kinds.isEmpty()) {
      kinds.add(usual);
    }
    Direction whole =
        kinds.contains(Direction.UNSAID)
            ? Direction.UNSAID
            : kinds.contains(Direction.DIRECTED) ? Direction.DIRECTED : Direction.UNDIRECTED;
    boolean isMixed = whole != Direction.UNDIRECTED && !load.isDirectionGiven();
    RowWriter writer = load.writer();
    int[] keys = nodes.addTo(writer);
    for (int page = 0; page < pages.size(); page++) {
      write(page, keys, usual, isMixed, writer);
    }
    pages.clear(); // Building the graph needs their memory.

    writer.flush();
    weights.ifPresent(load::noteWeights);
    return nodes.label(load.build(whole));
  }

  private void write(int index, int[] keys, Direction usual, boolean isMixed, RowWriter writer) {
    int[] page = pages.get(index);
    int length = Math.min(PAGE_LENGTH, ends - index * PAGE_LENGTH);
    Map<String, String> values = new LinkedHashMap<>();
    for (int at = 0; at < length; at += 2) {
      if (keepsAttributes) {
        writeAttributes(values, writer);
      }
      int from = page[at];
      int to = page[at + 1];
      boolean isUndirected = to < 0 || (from >= 0 && usual == Direction.UNDIRECTED);
      writer.edge(keys[from < 0 ? ~from : from], keys[to < 0 ? ~to : to], isMixed && isUndirected);
    }
  }

  private void writeAttributes(Map<String, String> values, RowWriter writer) {
    int line = attributes.take(values);
    try {
      writer.atLine(line).attributes(values);
    } catch (BadInputException problem) {
      throw load.mistake(line, problem);
    }
  }
}
