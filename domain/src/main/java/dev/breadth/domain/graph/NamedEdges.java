package dev.breadth.domain.graph;

import dev.breadth.domain.failure.BadInputException;
import java.util.function.IntConsumer;

/**
 * Edges on their way to an {@link EdgeWriter}, whose names lie in one array and are still to be
 * looked up. A look-up misses the cache twice, and made many at a time, those misses overlap. A run
 * of edges from one source looks it up once.
 */
public final class NamedEdges {
  private static final int MOST_NAMES = 128;

  /** What a name is. These are bytes, since storing a reference costs the collector a note. */
  private static final byte SOURCE = 0;

  private static final byte TARGET = 1;
  private static final byte TWO_WAY_TARGET = 2;

  private final byte[] bytes;
  private final IntConsumer onBadName;
  private final int[] spans = new int[2 * MOST_NAMES]; // begin and end of each name
  private final int[] keys = new int[MOST_NAMES];
  private final int[] lines = new int[MOST_NAMES];
  private final long[] costDigits = new long[MOST_NAMES];
  private final int[] costDecimals = new int[MOST_NAMES];
  private final byte[] roles = new byte[MOST_NAMES];
  private int count;
  private int lastSource;
  private int line;

  /** {@code onBadName} is told the line of a name that is refused, just before that is thrown. */
  public NamedEdges(byte[] bytes, IntConsumer onBadName) {
    this.bytes = bytes;
    this.onBadName = onBadName;
  }

  /** While it is not, an edge that went straight to the writer would jump the queue. */
  public boolean isEmpty() {
    return count == 0;
  }

  /** Says where the edges that follow stand. */
  public NamedEdges atLine(int number) {
    line = number;
    return this;
  }

  /**
   * Adds an edge between the names in two stretches of the array, which must stay until it is
   * written. It has the cost that the writer has now.
   */
  public void add(
      int fromBegin, int fromEnd, int toBegin, int toEnd, boolean twoWay, EdgeWriter writer) {
    if (isEmpty()
        || !NameTable.areEqual(
            bytes, fromBegin, fromEnd, bytes, spans[2 * lastSource], spans[2 * lastSource + 1])) {
      lastSource = count;
      add(fromBegin, fromEnd, SOURCE);
    }
    costDigits[count] = writer.costDigits();
    costDecimals[count] = writer.costDecimals();
    add(toBegin, toEnd, twoWay ? TWO_WAY_TARGET : TARGET);
    if (count + 2 > MOST_NAMES) {
      writeTo(writer);
    }
  }

  private void add(int begin, int end, byte role) {
    spans[2 * count] = begin;
    spans[2 * count + 1] = end;
    lines[count] = line;
    roles[count++] = role;
  }

  /**
   * Writes the edges that are waiting; throws {@link BadInputException} as {@link EdgeWriter#key}
   * does.
   */
  public void writeTo(EdgeWriter writer) {
    try {
      writer.keys(bytes, spans, count, keys);
    } catch (BadInputException badName) {
      onBadName.accept(lineOfBadName(writer));
      throw badName;
    }
    long digits = writer.costDigits();
    int decimals = writer.costDecimals();
    for (int name = 0, source = 0; name < count; name++) {
      if (roles[name] == SOURCE) {
        source = keys[name];
        continue;
      }
      writer.cost(costDigits[name], costDecimals[name]);
      if (roles[name] == TARGET) {
        writer.edge(source, keys[name]);
      } else {
        writer.twoWayEdge(source, keys[name]);
      }
    }
    writer.cost(digits, decimals);
    count = 0;
  }

  private int lineOfBadName(EdgeWriter writer) {
    int name = 0;
    try {
      for (; name < count - 1; name++) {
        writer.key(bytes, spans[2 * name], spans[2 * name + 1]);
      }
    } catch (BadInputException again) {
      // This is the one.
    }
    return lines[name];
  }
}
