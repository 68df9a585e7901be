package dev.breadth.domain.graph;

import dev.breadth.domain.budget.Limits;

/**
 * Builds a graph from named vertices and edges. Repeated edges count once, and a self-loop adds
 * only its vertex.
 *
 * <pre>{@code
 * Graph graph = GraphBuilder.undirected().edge("a", "b").edge("b", "c").vertex("z").build();
 * }</pre>
 */
public final class GraphBuilder {
  private final boolean directed;
  private final EdgeList edges = EdgeList.named();
  private final EdgeWriter writer = edges.writer();
  private NeighborOrder order = NeighborOrder.SORTED;

  private GraphBuilder(boolean directed) {
    this.directed = directed;
  }

  public static GraphBuilder directed() {
    return new GraphBuilder(true);
  }

  public static GraphBuilder undirected() {
    return new GraphBuilder(false);
  }

  public GraphBuilder vertex(String name) {
    writer.vertex(writer.key(name));
    return this;
  }

  public GraphBuilder edge(String from, String to) {
    writer.edge(writer.key(from), writer.key(to));
    return this;
  }

  /** Adds the vertex that has this number as its name. */
  public GraphBuilder vertex(long name) {
    writer.vertex(key(name));
    return this;
  }

  /** Adds an edge between the vertices that have these numbers as their names. */
  public GraphBuilder edge(long from, long to) {
    writer.edge(key(from), key(to));
    return this;
  }

  private int key(long name) {
    return name >= 0 && name < Graph.MOST_VERTICES ? (int) name : writer.key(Long.toString(name));
  }

  /** Has neighbors tried in the order of the edges, not of their names. */
  public GraphBuilder listedOrder() {
    order = NeighborOrder.LISTED;
    return this;
  }

  /** The graph so far. More may be added afterwards, for another graph. */
  public Graph build() {
    writer.flush();
    return edges.copy().build(directed, order, Limits.NONE.threads());
  }
}
