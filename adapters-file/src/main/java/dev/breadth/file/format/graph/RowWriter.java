package dev.breadth.file.format.graph;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.breadth.domain.graph.EdgeWriter;
import dev.breadth.domain.graph.NamedEdges;
import dev.breadth.file.format.table.Row;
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

  /**
   * The bytes that stay unchanged until the next {@link #flush}. Names in them are looked up many
   * at a time.
   */
  private byte[] text = new byte[0];

  private NamedEdges waiting = new NamedEdges(text, line -> {});
  private long block;
  private int line;

  RowWriter(EdgeWriter edges, NameRules rules, CostSpelling costs) {
    this.costs = costs;
    this.edges = edges;
    this.rules = rules;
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
    edges.moveTo(index);
    block = place(index, 0);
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
  public void cost(byte[] bytes, int begin, int end) {
    costs.read(bytes, begin, end, edges);
  }

  public void cost(String spelled) {
    byte[] bytes = spelled.getBytes(UTF_8);
    cost(bytes, 0, bytes.length);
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
      vertex(Math.max(from, to));
    } else if (isTwoWay) {
      numbers().twoWayEdge(from, to);
    } else {
      numbers().edge(from, to);
    }
  }

  /** Adds the edge between the names in two cells. */
  public void edge(Row row, int from, int to, boolean isTwoWay) {
    if (row.bytes() == text && isPlain(row, from) && isPlain(row, to)) {
      waiting
          .atLine(line)
          .add(row.begin(from), row.end(from), row.begin(to), row.end(to), isTwoWay, edges);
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
