package dev.breadth.domain.graph;

import dev.breadth.domain.budget.Memory;
import dev.breadth.domain.failure.LimitException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The edges of a graph while they are gathered, by any number of threads, each with its own {@link
 * EdgeWriter}. It is made for readers of large files; {@link GraphBuilder} is simpler.
 */
public final class EdgeList {
  private static final int BYTES_AN_EDGE = 2 * Integer.BYTES;

  private final Optional<Names> givenNames;
  private final List<Chunk> chunks = new ArrayList<>();
  private volatile @Nullable NameTable table;
  private long edgeCount;
  private long entryCount;

  private EdgeList(Optional<Names> givenNames) {
    this.givenNames = givenNames;
  }

  /** A list whose vertices are those that are added to it. */
  public static EdgeList named() {
    return new EdgeList(Optional.empty());
  }

  /** A list on {@code count} vertices, named from {@code first} up. Their keys start at 0. */
  public static EdgeList numbered(int first, int count) {
    return new EdgeList(Optional.of(new NumberNames(first, count)));
  }

  public EdgeWriter writer() {
    return new EdgeWriter(this);
  }

  /** The edges flushed so far, repeats and self-loops too. */
  public synchronized long size() {
    return edgeCount;
  }

  /** Whether each vertex flushed so far has a number in this range as its name. */
  public synchronized boolean hasOnlyNumbers(long least, long greatest) {
    long bound = Math.min(greatest, Numbering.FIRST_NAME_KEY - 1);
    return chunks.stream().allMatch(chunk -> chunk.least() >= least && chunk.greatest() <= bound);
  }

  /**
   * Refuses early a graph that cannot fit. The first lines of a file may be its shortest, so only a
   * forecast of twice the free memory counts.
   *
   * @param share how much of the input has been flushed, above 0 and up to 1
   * @throws LimitException with the memory that the whole would need
   */
  public synchronized void forecast(double share) {
    long rows = BYTES_AN_EDGE * edgeCount;
    long held = Integer.BYTES * entryCount;
    long rest = (long) ((rows + held) / share) - held;
    if (Math.max(rows, rest / 2) > Memory.available()) {
      Memory.reserve(rest, "a graph of about " + (long) (edgeCount / share) + " edges");
    }
  }

  /** Makes the graph of what was flushed, and empties this list to free its memory. */
  public synchronized Graph build(boolean directed, NeighborOrder order, int threads) {
    chunks.sort(Comparator.comparingLong(Chunk::position));
    if (directed) {
      spellOutTwoWayEdges();
    }
    List<Chunk> listed = new ArrayList<>(chunks);
    chunks.clear();
    Names names =
        givenNames.isPresent() ? givenNames.get() : new Numbering(listed, threads).apply(this);
    RowBuilder rows = new RowBuilder(listed, names.size(), entryCount, order, threads);
    Adjacency out = rows.build(/* forward= */ true, /* backward= */ !directed);
    Adjacency in = directed ? rows.build(/* forward= */ false, /* backward= */ true) : out;
    listed.clear();
    out = out.trimmed();
    return new Graph(names, out, directed ? in.trimmed() : out, directed);
  }

  private void spellOutTwoWayEdges() {
    for (int at = 0; at < chunks.size(); at++) {
      Chunk spelled = chunks.get(at).spelledOut();
      entryCount += spelled.entries().length - chunks.set(at, spelled).entries().length;
    }
  }

  /** A list of the same edges, to be built in place of this one. */
  synchronized EdgeList copy() {
    EdgeList copy = new EdgeList(givenNames);
    copy.table = table;
    chunks.forEach(
        chunk -> copy.add(Chunk.of(chunk.position(), chunk.entries().clone(), chunk.twoWay()), 0));
    return copy;
  }

  synchronized void add(Chunk chunk, int edges) {
    chunks.add(chunk);
    edgeCount += edges;
    entryCount += chunk.entries().length;
    if (edgeCount > Graph.MOST_ARCS) {
      throw RowBuilder.tooManyEdges();
    }
    if (BYTES_AN_EDGE * edgeCount > Runtime.getRuntime().maxMemory()) {
      forecast(1);
    }
  }

  /** The table is made on first use, since a graph of small numbers needs none. */
  NameTable table() {
    NameTable made = table;
    return made == null ? makeTable() : made;
  }

  private synchronized NameTable makeTable() {
    NameTable made = table;
    if (made == null) {
      made = new NameTable();
      table = made;
    }
    return made;
  }
}
