package dev.breadth.domain.graph;

import dev.breadth.kernel.memo.Memo;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * An immutable graph with no repeated edges and no self-loops. Its vertices are 0 to {@code
 * vertexCount() - 1}, numbered in the ascending order of their names.
 */
public final class Graph {
  public static final int MOST_VERTICES = 1_000_000_000;

  /** The most directed edges, repeats included; an undirected edge counts as two. */
  public static final int MOST_ARCS = 2_000_000_000;

  private final Names names;
  private final Adjacency out;
  private final Adjacency in;
  private final boolean directed;
  private final List<Labels> labels;
  private final Memo memo = new Memo();

  Graph(Names names, Adjacency out, Adjacency in, boolean directed) {
    this(names, out, in, directed, List.of());
  }

  private Graph(Names names, Adjacency out, Adjacency in, boolean directed, List<Labels> labels) {
    this.labels = labels;
    this.names = names;
    this.out = out;
    this.in = in;
    this.directed = directed;
  }

  public int vertexCount() {
    return names.size();
  }

  /** The distinct edges; an undirected one counts once. */
  public long edgeCount() {
    int arcs = out.offsets()[vertexCount()];
    return directed ? arcs : arcs / 2;
  }

  public boolean isDirected() {
    return directed;
  }

  /** For each vertex, those that its edges lead to. */
  public Adjacency out() {
    return out;
  }

  /**
   * For each vertex, those whose edges lead to it; the same object as {@link #out} if undirected.
   */
  public Adjacency in() {
    return in;
  }

  /** Whether its edges have costs. */
  public boolean hasCosts() {
    return out.costs().isPresent();
  }

  /** Whether each edge is there both ways, at whatever cost. */
  public boolean isSymmetric() {
    return !directed || out.hasSameNeighbors(in);
  }

  /** This graph as an undirected one, if each of its edges is there both ways, and at one cost. */
  public Optional<Graph> asUndirected() {
    if (!directed) {
      return Optional.of(this);
    }
    return isSymmetric() && out.hasSameCosts(in)
        ? Optional.of(new Graph(names, out, out, /* directed= */ false, labels))
        : Optional.empty();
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
    return new Graph(names, out, in, directed, List.copyOf(newLabels));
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
