package dev.breadth.file.format.graph;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.graph.EdgeWriter;
import dev.breadth.domain.graph.NamedEdges;
import dev.breadth.file.format.table.Row;
import dev.breadth.kernel.text.ShortDecimal;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntConsumer;

/**
 * Takes the vertices and edges that a format finds, on one thread. Every name passes the {@link
 * NameRules} here. A mistake is thrown without its line, which the format adds.
 */
public final class RowWriter {
  /** The key of a missing end. An edge to it adds only its other end. */
  private static final int MISSING = -1;

  private final EdgeWriter edges;
  private final NameRules rules;
  private final CostSpelling costs;
  private final GraphLoad load;
  private final boolean keepsRows;

  /** The kept columns that are the same in every row of the file. */
  private final Map<Integer, byte[]> constants = new HashMap<>();

  /**
   * The bytes that stay unchanged until the next {@link #flush}. Names in them are looked up many
   * at a time.
   */
  private byte[] text = new byte[0];

  private NamedEdges waiting = new NamedEdges(text, _ -> {});
  private long block;
  private int line;

  RowWriter(GraphLoad load) {
    this.load = load;
    this.costs = load.costSpelling;
    this.edges = load.edges().writer();
    this.rules = load.draft.nameRules;
    this.keepsRows = load.keepsRows();
    load.constants.forEach(
        (name, value) -> constants.put(load.draft.columns.attribute(name), value.getBytes(UTF_8)));
    constants.remove(TableColumns.NOT_KEPT);
    moveTo(0);
  }

  private void moveTo(int index) {
    load.draft.places.use(load.firstBlock + index);
    edges.moveTo(load.firstBlock + index);
    block = place(load.firstBlock + index, 0);
  }

  /**
   * The place of a line within one of the blocks that a file is cut into. Places ascend as lines
   * do.
   */
  public static long place(int block, int line) {
    return (long) block << Integer.SIZE | line;
  }

  /**
   * Says that the next rows lie in {@code bytes}, and belong after those of all blocks with a lower
   * index.
   *
   * @param onBadName is told the line of a name that is refused after its row was taken
   */
  public void beginBlock(int index, byte[] bytes, IntConsumer onBadName) {
    moveTo(index);
    text = bytes;
    waiting = new NamedEdges(bytes, onBadName);
  }

  /**
   * Says where the next row stands: its line in the block, or in the file if that has no blocks.
   */
  public RowWriter atLine(long number) {
    line = (int) Math.min(number, Integer.MAX_VALUE);
    return this;
  }

  public int line() {
    return line;
  }

  /** The key of the vertex with this name. The caller must go on to add it. */
  public int key(String name) {
    byte[] bytes = name.getBytes(UTF_8);
    return key(bytes, 0, bytes.length);
  }

  public int key(Row row, int column) {
    return key(row.bytes(), row.begin(column), row.end(column));
  }

  /** The key of the vertex whose name is a cell with {@code prefix} before it. */
  public int key(String prefix, Row row, int column) {
    String name = row.text(column);
    return isPlain(row, column)
        ? edges.key(prefix + name)
        : rules.meaning(name).map(meant -> edges.key(prefix + meant)).orElse(MISSING);
  }

  private int key(byte[] bytes, int begin, int end) {
    return rules.isPlain(bytes, begin, end, block | line)
        ? edges.key(bytes, begin, end)
        : rules
            .meaning(new String(bytes, begin, end - begin, UTF_8))
            .map(edges::key)
            .orElse(MISSING);
  }

  /** Whether a cell is a missing end whose edge is dropped, so that it needs no cost. */
  boolean skips(Row row, int column) {
    return rules.skips(row.bytes(), row.begin(column), row.end(column));
  }

  private boolean isPlain(Row row, int column) {
    return rules.isPlain(row.bytes(), row.begin(column), row.end(column), block | line);
  }

  /** Sets the cost of the edges that follow. */
  void cost(byte[] bytes, int begin, int end) {
    try {
      costs.read(bytes, begin, end, edges);
    } catch (BadInputException unfit) {
      lackCost(unfit);
    }
  }

  /** A row that is kept may yet be left out by a filter, and then needs no cost. */
  private void lackCost(BadInputException problem) {
    if (!keepsRows) {
      throw problem;
    }
    edges.lackCost(String.valueOf(problem.getMessage()));
  }

  /** Sets the cost of the edges that follow to a {@link ShortDecimal}. */
  void cost(long number) {
    edges.cost(ShortDecimal.digits(number), ShortDecimal.decimals(number));
  }

  /** Takes the one value that the next edge has, in a format that knows no other. */
  public void weight(byte[] bytes, int begin, int end) {
    if (load.cost().isPresent()) {
      cost(bytes, begin, end);
    }
    if (keepsRows) {
      cell(load.draft.columns.attribute(GraphLoad.WEIGHT), bytes, begin, end);
    }
  }

  public void weight(String spelled) {
    byte[] bytes = spelled.getBytes(UTF_8);
    weight(bytes, 0, bytes.length);
  }

  /** Takes the attributes of the next edge. It must have its cost among them, if one is wanted. */
  public void attributes(Map<String, String> values) {
    attributes(values, /* holdsCost= */ true);
  }

  void attributes(Map<String, String> values, boolean holdsCost) {
    boolean lacksCost = holdsCost && load.cost().isPresent();
    for (Map.Entry<String, String> attribute : values.entrySet()) {
      byte[] bytes = attribute.getValue().getBytes(UTF_8);
      boolean differsInCase =
          load.cost()
              .filter(name -> values.containsKey(name) && !name.equals(attribute.getKey()))
              .isPresent();
      if (holdsCost && load.isCost(attribute.getKey()) && !differsInCase) {
        cost(bytes, 0, bytes.length);
        lacksCost = false;
      }
      cell(load.draft.columns.attribute(attribute.getKey()), bytes, 0, bytes.length);
    }
    if (lacksCost) {
      lackCost(
          new BadInputException(
              "the edge has no %s; add it, or give another --cost%s"
                  .formatted(
                      BadInputException.quote(load.cost().get()),
                      values.isEmpty()
                          ? ""
                          : " (it has "
                              + BadInputException.quote(String.join(", ", values.keySet()))
                              + ")")));
    }
  }

  /** Sets a cell of the next edge's row, if its column is kept. */
  void cell(int column, byte[] bytes, int begin, int end) {
    if (column != TableColumns.NOT_KEPT) {
      edges.cell(column, bytes, begin, end);
    }
  }

  void cell(int column, long number) {
    if (column != TableColumns.NOT_KEPT) {
      edges.cell(column, ShortDecimal.digits(number), ShortDecimal.decimals(number));
    }
  }

  /**
   * Tells whether the edge still has to be written as one that goes both ways. A row that is kept
   * knows that itself.
   */
  private boolean endRow(boolean isTwoWay) {
    if (keepsRows) {
      if (!constants.isEmpty()) {
        constants.forEach((column, value) -> edges.cell(column, value, 0, value.length));
      }
      edges.endRow(line, isTwoWay);
    }
    return isTwoWay && !keepsRows;
  }

  /** Adds a vertex, which may have no edge. */
  public void vertex(int key) {
    if (key != MISSING) {
      numbers().vertex(key);
    }
  }

  public void edge(int from, int to) {
    edge(from, to, /* isTwoWay= */ false);
  }

  /** Adds an edge. A two-way edge goes both ways even in a directed graph. */
  public void edge(int from, int to, boolean isTwoWay) {
    if (from == MISSING || to == MISSING) {
      edges.dropRow();
      vertex(Math.max(from, to));
    } else if (endRow(isTwoWay)) {
      numbers().twoWayEdge(from, to);
    } else {
      numbers().edge(from, to);
    }
  }

  /** Adds the edge between the names in two cells. */
  @SuppressWarnings("ReferenceEquality")
  public void edge(Row row, int from, int to, boolean isTwoWay) {
    if (row.bytes() == text && isPlain(row, from) && isPlain(row, to)) {
      waiting
          .atLine(line)
          .add(row.begin(from), row.end(from), row.begin(to), row.end(to), endRow(isTwoWay), edges);
    } else {
      edge(key(row, from), key(row, to), isTwoWay);
    }
  }

  /** Whether no row is waiting for its names to be looked up. */
  public boolean isIdle() {
    return waiting.isEmpty();
  }

  /** The fast way in for small whole numbers, which are their own keys and need no check. */
  public EdgeWriter numbers() {
    if (!waiting.isEmpty()) {
      waiting.writeTo(edges);
    }
    return edges;
  }

  /** Hands what was added to the load. */
  public void flush() {
    numbers().flush();
  }
}
