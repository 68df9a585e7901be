package dev.breadth.domain.graph;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.breadth.domain.failure.BadInputException;
import java.util.Arrays;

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
  private long[] hashes = {};

  @SuppressWarnings("UnusedVariable") // Keeping the sum keeps the compiler from dropping its loads.
  private long fetched;

  EdgeWriter(EdgeList list) {
    this.list = list;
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
    entries[size++] = from == to ? ~to : to; // Even a loop takes room, so endless ones hit a limit.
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

  /** Says where the edges that follow belong: after all those of a lower position. */
  public void moveTo(long newPosition) {
    flush();
    position = newPosition;
  }

  /** Hands what was added to the list. */
  public void flush() {
    if (size > 0) {
      list.add(Chunk.of(position, Arrays.copyOf(entries, size), twoWay), edges);
    }
    size = 0;
    edges = 0;
    twoWay = 0;
    source = NO_SOURCE;
  }

  private void makeRoom() {
    if (entries.length < CHUNK_LENGTH) {
      entries = Arrays.copyOf(entries, 4 * entries.length);
    } else {
      flush();
    }
  }
}
