package dev.breadth.domain.graph;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.rules.CostUnit;
import dev.breadth.kernel.text.ShortDecimal;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.Optional;

/**
 * Adds to an {@link EdgeList} from one thread. Vertices go by keys: a number below a billion is the
 * key of its own name, and {@link #key} gives the key of any name.
 */
public final class EdgeWriter {
  private static final int FIRST_LENGTH = 1 << 8;
  private static final int CHUNK_LENGTH = 1 << 16;
  private static final int NO_SOURCE = -1;
  private static final int NO_KEY = -1;
  private static final int MOST_KEY_DIGITS = 9;

  private final EdgeList list;
  private int[] entries = new int[FIRST_LENGTH];
  private int size;
  private int source = NO_SOURCE;
  private int edges;
  private int twoWay;
  private long position;

  /** The cost of each entry, as digits and decimals. Both are empty unless the list has costs. */
  private long[] costDigits = {};

  private byte[] costDecimals = {};
  private long digits = 1;
  private byte decimals;

  /** What the rows hold besides their edges. It stays empty unless the list keeps rows. */
  private final RowPage.Builder page = new RowPage.Builder();

  private final boolean keepsLoops;

  private long[] hashes = {};

  @SuppressWarnings("UnusedVariable") // Keeping the sum keeps the compiler from dropping its loads.
  private long fetched;

  EdgeWriter(EdgeList list) {
    this.list = list;
    this.keepsLoops = list.keepsRows();
    if (list.hasCosts()) {
      costDigits = new long[FIRST_LENGTH];
      costDecimals = new byte[FIRST_LENGTH];
    }
  }

  /**
   * Sets the cost of the edges that follow to {@code newDigits} times ten to the power {@code
   * -newDecimals}. It is 1 at first, and counts only in a list {@linkplain EdgeList#withCosts with
   * costs}.
   */
  public void cost(long newDigits, int newDecimals) {
    if (newDigits < 0
        || newDigits > Long.MAX_VALUE / 2
        || newDecimals < 0
        || newDecimals > CostUnit.MOST_DECIMALS) {
      throw new IllegalArgumentException("a cost is out of range");
    }
    digits = newDigits;
    decimals = (byte) newDecimals;
  }

  /**
   * Sets the cost of the edges that follow. Digits past the 18th are rounded.
   *
   * @throws BadInputException if it is negative, or too large
   */
  public void cost(BigDecimal cost) {
    if (cost.signum() < 0 || cost.compareTo(BigDecimal.valueOf(CostUnit.WHOLE.most())) > 0) {
      throw new BadInputException(
          "the cost "
              + BadInputException.quote(cost.toString())
              + " is not a number from 0 to "
              + CostUnit.WHOLE.most());
    }
    BigDecimal plain = cost.stripTrailingZeros();
    int wholeDigits = Math.max(0, plain.precision() - plain.scale());
    int kept = Math.max(0, Math.min(plain.scale(), CostUnit.MOST_DECIMALS - wholeDigits));
    if (kept < plain.scale()) {
      list.noteRounding();
    }
    // Rounding 1e-999999999 would take a power of ten with that many digits.
    boolean isTiny = plain.scale() - plain.precision() > CostUnit.MOST_DECIMALS;
    cost(
        isTiny ? 0 : plain.movePointRight(kept).setScale(0, RoundingMode.HALF_UP).longValueExact(),
        kept);
  }

  /**
   * The key of the vertex with this UTF-8 name. The caller must go on to add it.
   *
   * @throws BadInputException if the name is too long, or is no text
   */
  public int key(byte[] bytes, int begin, int end) {
    int key = numberKey(bytes, begin, end);
    return key != NO_KEY ? key : Numbering.FIRST_NAME_KEY + list.table().intern(bytes, begin, end);
  }

  /**
   * As {@link #key(byte[], int, int)} but faster, for {@code count} names; {@code spans} has the
   * begin and end of each.
   */
  void keys(byte[] bytes, int[] spans, int count, int[] keys) {
    boolean areAllNumbers = true;
    for (int name = 0; name < count; name++) {
      keys[name] = numberKey(bytes, spans[2 * name], spans[2 * name + 1]);
      areAllNumbers &= keys[name] != NO_KEY;
    }
    if (areAllNumbers) {
      return;
    }
    NameTable table = list.table();
    hashes = hashes.length < count ? new long[count] : hashes;
    for (int name = 0; name < count; name++) {
      hashes[name] = NameTable.hash(bytes, spans[2 * name], spans[2 * name + 1]);
    }
    fetched = table.fetch(hashes, count);
    for (int name = 0; name < count; name++) {
      if (keys[name] == NO_KEY) {
        keys[name] =
            Numbering.FIRST_NAME_KEY
                + table.intern(hashes[name], bytes, spans[2 * name], spans[2 * name + 1]);
      }
    }
  }

  private static int numberKey(byte[] bytes, int begin, int end) {
    long number = end - begin <= MOST_KEY_DIGITS ? NumberNames.parse(bytes, begin, end) : NO_KEY;
    return number >= 0 && number < Graph.MOST_VERTICES ? (int) number : NO_KEY;
  }

  /** The key of the vertex with this name. The caller must go on to add it. */
  public int key(String name) {
    byte[] bytes = name.getBytes(UTF_8);
    return key(bytes, 0, bytes.length);
  }

  long costDigits() {
    return digits;
  }

  int costDecimals() {
    return decimals;
  }

  /** Adds a vertex, which may have no edge. */
  public void vertex(int key) {
    if (size + 2 > entries.length) {
      makeRoom();
    }
    entries[size] = ~key;
    size += key == source ? 0 : 1;
    source = key;
  }

  /** Adds an edge and its ends. */
  public void edge(int from, int to) {
    vertex(from);
    if (costDigits.length > 0) {
      costDigits[size] = digits;
      costDecimals[size] = decimals;
    }
    // Even a loop that is dropped takes room, so endless ones hit a limit.
    entries[size++] = from == to && !keepsLoops ? ~to : to;
    edges++;
  }

  /**
   * Adds an edge that goes both ways even if the graph turns out to be directed. It is held only
   * once for as long as all edges are of this kind.
   */
  public void twoWayEdge(int from, int to) {
    boolean areAllTwoWay = twoWay == size;
    edge(from, to);
    if (areAllTwoWay) {
      twoWay = size;
    } else {
      edge(to, from);
    }
  }

  /**
   * Sets a cell of the next row to UTF-8 text. {@code column} is its index in the {@link
   * RowSchema}.
   */
  public void cell(int column, byte[] bytes, int begin, int end) {
    page.cell(column, bytes, begin, end);
  }

  /**
   * Sets a cell of the next row to a number, which is spelled with just so many decimals.
   *
   * @param cellDigits a number from 0 with at most 17 digits
   */
  public void cell(int column, long cellDigits, int cellDecimals) {
    long number = ShortDecimal.of(cellDigits, cellDecimals);
    if (number == ShortDecimal.NONE) {
      throw new IllegalArgumentException("a cell's number is out of range");
    }
    page.cell(column, number);
  }

  /**
   * Ends a row, in a list {@linkplain EdgeList#withRows with rows}. Each call goes with one call of
   * {@link #edge}, in the same order.
   *
   * @param isTwoWay whether the row goes both ways even if the graph turns out to be directed
   */
  public void endRow(int line, boolean isTwoWay) {
    page.endRow(line, isTwoWay);
    if (page.isFull()) {
      list.add(page.take(position));
    }
  }

  /**
   * Says why the next row has no cost. That is reported once the row is used, so a filter may leave
   * it out.
   */
  public void lackCost(String problem) {
    cost(0, 0);
    page.lackCost(problem);
  }

  /** Forgets the cells that were set since the last row. */
  public void dropRow() {
    page.dropRow();
  }

  /** Says where the edges that follow belong: after all those of a lower position. */
  public void moveTo(long newPosition) {
    flush();
    position = newPosition;
  }

  /** Hands what was added to the list. */
  public void flush() {
    if (!page.isEmpty()) {
      list.add(page.take(position));
    }
    flushEdges();
  }

  private void flushEdges() {
    if (size > 0) {
      list.add(Chunk.of(position, Arrays.copyOf(entries, size), twoWay, takeCosts()), edges);
    }
    size = 0;
    edges = 0;
    twoWay = 0;
    source = NO_SOURCE;
  }

  private Optional<ChunkCosts> takeCosts() {
    if (costDigits.length == 0) {
      return Optional.empty();
    }
    ChunkCosts costs = ChunkCosts.of(costDigits, costDecimals, size);
    Arrays.fill(costDigits, 0, size, 0);
    Arrays.fill(costDecimals, 0, size, (byte) 0);
    return Optional.of(costs);
  }

  private void makeRoom() {
    if (entries.length < CHUNK_LENGTH) {
      entries = Arrays.copyOf(entries, 4 * entries.length);
      costDigits = Arrays.copyOf(costDigits, 4 * costDigits.length);
      costDecimals = Arrays.copyOf(costDecimals, costDigits.length);
    } else {
      flushEdges();
    }
  }
}
