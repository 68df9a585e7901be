package dev.breadth.domain.graph;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.kernel.memo.Memo;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * An immutable graph with no repeated edges and no self-loops. Its vertices are 0 to {@code
 * vertexCount() - 1}, numbered in the ascending order of their names.
 */
public final class Graph {
  public static final int MOST_VERTICES = 1_000_000_000;

  /** The most directed edges, repeats included; an undirected edge counts as two. */
  public static final int MOST_ARCS = 2_000_000_000;

  private final Names names;
  private final Optional<EdgeTable> table;
  private final boolean directed;
  private final List<Labels> labels;
  private final Memo memo = new Memo();

  /**
   * A table's arcs are made on first use, since a filter or a search in time order has no use for
   * those of all rows.
   */
  private volatile @Nullable Arcs arcs;

  private record Arcs(Adjacency out, Adjacency in) {}

  Graph(Names names, Adjacency out, Adjacency in, boolean directed) {
    this(names, Optional.empty(), new Arcs(out, in), directed, List.of());
  }

  Graph(Names names, EdgeTable table) {
    this(names, Optional.of(table), null, table.isDirected(), List.of());
  }

  private Graph(
      Names names,
      Optional<EdgeTable> table,
      @Nullable Arcs arcs,
      boolean directed,
      List<Labels> labels) {
    this.labels = labels;
    this.names = names;
    this.table = table;
    this.arcs = arcs;
    this.directed = directed;
  }

  private Arcs checkedArcs() {
    table.ifPresent(EdgeTable::requireCosts);
    return arcs();
  }

  /** A row that lacks a cost has 0 in these, so they must not reach a search. */
  private Arcs arcs() {
    Arcs made = arcs;
    return made == null ? makeArcs() : made;
  }

  private synchronized Arcs makeArcs() {
    Arcs made = arcs;
    if (made == null) {
      made = table.orElseThrow().buildGraph().arcs();
      arcs = made;
    }
    return made;
  }

  public int vertexCount() {
    return names.size();
  }

  /** The distinct edges; an undirected one counts once. */
  public long edgeCount() {
    int count = out().offsets()[vertexCount()];
    return directed ? count : count / 2;
  }

  public boolean isDirected() {
    return directed;
  }

  /** For each vertex, those that its edges lead to. */
  public Adjacency out() {
    return checkedArcs().out();
  }

  /**
   * For each vertex, those whose edges lead to it; the same object as {@link #out} if undirected.
   */
  public Adjacency in() {
    return checkedArcs().in();
  }

  /** Whether its edges have costs. */
  public boolean hasCosts() {
    return (table.isPresent() ? table.get().costs() : out().costs()).isPresent();
  }

  /** The rows that it was made from, if its reader or builder kept them. */
  public Optional<EdgeTable> table() {
    return table;
  }

  /**
   * The graph of those rows of its {@link #table} for which all conditions hold. It has the same
   * vertices.
   *
   * @throws BadInputException if it has no such column, or if a cell cannot be compared in a row
   *     that fails no other condition
   */
  public Graph where(Condition... conditions) {
    EdgeTable all =
        table.orElseThrow(() -> new BadInputException("the graph has no columns to filter by"));
    Graph filtered = new Graph(names, all.where(List.of(conditions))).withLabels(labels);
    // Where each edge is listed both ways, a filter may keep just one of the two rows.
    return directed ? filtered : filtered.asUndirected().orElse(filtered);
  }

  /** Whether each edge is there both ways, at whatever cost. */
  public boolean isSymmetric() {
    return !directed || arcs().out().hasSameNeighbors(arcs().in());
  }

  /** This graph as an undirected one, if each of its edges is there both ways, and at one cost. */
  public Optional<Graph> asUndirected() {
    if (!directed) {
      return Optional.of(this);
    }
    Adjacency out = arcs().out();
    return isSymmetric() && out.hasSameCosts(arcs().in())
        ? Optional.of(new Graph(names, table, new Arcs(out, out), /* directed= */ false, labels))
        : Optional.empty();
  }

  /** The same edges with no costs and no table, even if some rows lack a cost. */
  public Graph withoutCosts() {
    Adjacency out = arcs().out().withoutCosts();
    return new Graph(names, out, directed ? arcs().in().withoutCosts() : out, directed)
        .withLabels(labels);
  }

  public Names names() {
    return names;
  }

  /**
   * The labels that someone might take for the names. There are none once a reader has been told
   * what names the vertices.
   */
  public List<Labels> labels() {
    return labels;
  }

  public Graph withLabels(List<Labels> newLabels) {
    return new Graph(names, table, arcs, directed, List.copyOf(newLabels));
  }

  /**
   * Something that a search derives from this graph, such as an index. {@code maker} runs only if
   * nothing is kept under {@code key}, and other threads that want it meanwhile wait. Past a few
   * keys, the one least recently used is forgotten.
   */
  public <T> T derived(Object key, Class<T> type, Supplier<T> maker) {
    return memo.get(key, type, maker);
  }
}
