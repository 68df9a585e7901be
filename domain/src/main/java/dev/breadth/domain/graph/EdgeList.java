package dev.breadth.domain.graph;

import dev.breadth.domain.budget.Memory;
import dev.breadth.domain.failure.LimitException;
import dev.breadth.domain.rules.CostUnit;
import dev.breadth.kernel.parallel.Team;
import java.util.ArrayList;
import java.util.Arrays;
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

  /** Allows for the error of sums in floating point. */
  private static final double SAFETY = 1.001;

  private final Optional<Names> givenNames;
  private final boolean hasCosts;
  private final boolean keepsRows;
  private final List<RowPage> pages = new ArrayList<>();
  private final List<Chunk> chunks = new ArrayList<>();
  private volatile @Nullable NameTable table;
  private volatile boolean hasRounded;
  private long edgeCount;
  private long entryCount;

  private EdgeList(Optional<Names> givenNames, boolean hasCosts, boolean keepsRows) {
    this.keepsRows = keepsRows;
    this.hasCosts = hasCosts;
    this.givenNames = givenNames;
  }

  /** A list whose vertices are those that are added to it. */
  public static EdgeList named() {
    return new EdgeList(Optional.empty(), /* hasCosts= */ false, /* keepsRows= */ false);
  }

  /** A list on {@code count} vertices, named from {@code first} up. Their keys start at 0. */
  public static EdgeList numbered(int first, int count) {
    return on(new NumberNames(first, count), /* hasCosts= */ false);
  }

  static EdgeList on(Names names, boolean hasCosts) {
    return new EdgeList(Optional.of(names), hasCosts, /* keepsRows= */ false);
  }

  /**
   * An empty list like this one, whose edges have {@linkplain EdgeWriter#cost costs}. Of repeated
   * edges, the cheapest counts.
   */
  public EdgeList withCosts() {
    return new EdgeList(givenNames, /* hasCosts= */ true, keepsRows);
  }

  /**
   * An empty list like this one, whose edges are the {@linkplain EdgeWriter#endRow rows} of a
   * table. {@link #buildTable} makes its graph.
   */
  public EdgeList withRows() {
    return new EdgeList(givenNames, hasCosts, /* keepsRows= */ true);
  }

  public boolean keepsRows() {
    return keepsRows;
  }

  public boolean hasCosts() {
    return hasCosts;
  }

  /**
   * Whether some cost lost digits, either when it was written or to let the sums of the built graph
   * fit.
   */
  public boolean hasRounded() {
    return hasRounded;
  }

  void noteRounding() {
    hasRounded = true;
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
    if (keepsRows) {
      throw new IllegalStateException("a list of rows needs buildTable");
    }
    if (directed) {
      spellOutTwoWayEdges();
    }
    List<Chunk> listed = takeChunks();
    Names names = number(listed, threads);
    Optional<CostUnit> unit = toOneUnit(listed, names.size(), threads);
    RowBuilder rows = new RowBuilder(listed, names.size(), entryCount, order, unit, threads);
    Adjacency out = rows.build(/* forward= */ true, /* backward= */ !directed);
    Adjacency in = directed ? rows.build(/* forward= */ false, /* backward= */ true) : out;
    listed.clear();
    out = out.trimmed();
    return new Graph(names, out, directed ? in.trimmed() : out, directed);
  }

  /**
   * As {@link #build}, for a list {@linkplain #withRows with rows}. The graph has them as its
   * {@link Graph#table}.
   */
  public synchronized Graph buildTable(
      RowSchema schema, boolean directed, NeighborOrder order, int threads) {
    List<Chunk> listed = takeChunks();
    Names names = number(listed, threads);
    Optional<CostUnit> unit = toOneUnit(listed, names.size(), threads);
    pages.sort(Comparator.comparingLong(RowPage::position));
    return new Graph(
        names,
        new EdgeTable(
            Rows.of(schema, names, listed, unit, List.copyOf(pages), directed, order, threads)));
  }

  private List<Chunk> takeChunks() {
    List<Chunk> listed = new ArrayList<>(chunks);
    chunks.clear();
    listed.sort(Comparator.comparingLong(Chunk::position));
    return listed;
  }

  private Names number(List<Chunk> listed, int threads) {
    return givenNames.isPresent() ? givenNames.get() : new Numbering(listed, threads).apply(this);
  }

  /**
   * Keeps as many decimals as let every sum fit. A cheapest route uses no edge twice, and has fewer
   * edges than there are vertices.
   */
  private Optional<CostUnit> toOneUnit(List<Chunk> listed, int vertices, int threads) {
    if (!hasCosts) {
      return Optional.empty();
    }
    int decimals = 0;
    double greatest = 0;
    double sum = 0;
    for (Chunk chunk : listed) {
      ChunkCosts costs = chunk.costs().orElseThrow();
      decimals = Math.max(decimals, costs.decimals());
      greatest = Math.max(greatest, costs.greatest());
      sum += costs.sum();
    }
    CostUnit unit =
        CostUnit.fitting(
            decimals, SAFETY * Math.min(sum, greatest * vertices), /* hasRootTwo= */ false);
    Team.forEach(
        decimals == 0 ? 1 : threads,
        listed.size(),
        (_, at) -> listed.set(at, listed.get(at).withDecimals(unit.decimals())));
    if (listed.stream().anyMatch(chunk -> chunk.costs().orElseThrow().isRounded())) {
      noteRounding();
    }
    return Optional.of(unit);
  }

  private void spellOutTwoWayEdges() {
    for (int at = 0; at < chunks.size(); at++) {
      Chunk spelled = chunks.get(at).spelledOut();
      entryCount += spelled.entries().length - chunks.set(at, spelled).entries().length;
    }
  }

  /** A list of the same edges, to be built in place of this one. */
  synchronized EdgeList copy() {
    EdgeList copy = new EdgeList(givenNames, hasCosts, keepsRows);
    copy.pages.addAll(pages);
    copy.table = table;
    chunks.forEach(chunk ->
        copy.add(
            Chunk.of(chunk.position(), chunk.entries().clone(), chunk.twoWay(), chunk.costs()), 0));
    return copy;
  }

  /** A list with costs that takes over these edges, each at the cost 1. */
  synchronized EdgeList atCostOne() {
    EdgeList costed = withCosts();
    costed.table = table;
    costed.pages.addAll(pages);
    for (Chunk chunk : chunks) {
      long[] ones = new long[chunk.entries().length];
      Arrays.fill(ones, 1);
      costed.add(
          Chunk.of(
              chunk.position(),
              chunk.entries(),
              chunk.twoWay(),
              Optional.of(ChunkCosts.of(ones, new byte[ones.length], ones.length))),
          0);
    }
    return costed;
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

  synchronized void add(RowPage page) {
    pages.add(page);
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
