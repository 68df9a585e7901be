package dev.breadth.domain.graph;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.breadth.domain.budget.Limits;
import dev.breadth.domain.failure.BadInputException;
import java.math.BigDecimal;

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
  private EdgeList edges = EdgeList.named();
  private EdgeWriter writer = edges.writer();
  private final byte[] names = new byte[1 << 13];
  private final NamedEdges named = new NamedEdges(names, _ -> {});
  private int namesEnd;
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

  /** Throws {@link BadInputException} for a name that is too long or holds a zero. */
  public GraphBuilder edge(String from, String to) {
    byte[] first = from.getBytes(UTF_8);
    byte[] second = to.getBytes(UTF_8);
    // A name that will be refused goes straight on, so that this call is the one to fail.
    if ((long) first.length + second.length > names.length - namesEnd
        || from.indexOf(0) >= 0
        || to.indexOf(0) >= 0) {
      writeNamed();
      writer.edge(writer.key(from), writer.key(to));
    } else {
      named.add(namesEnd, keep(first), namesEnd, keep(second), /* twoWay= */ false, writer);
    }
    return this;
  }

  /**
   * Adds an edge with a cost, which gives the graph costs. An edge without one then costs 1, and of
   * repeated edges the cheapest counts.
   *
   * @throws BadInputException if the cost is negative or too large
   */
  public GraphBuilder edge(String from, String to, BigDecimal cost) {
    return costing(cost, () -> edge(from, to));
  }

  /** The cost is taken for the decimal that it prints as, so 0.1 + 0.2 ties with 0.3. */
  public GraphBuilder edge(String from, String to, double cost) {
    return edge(from, to, BigDecimal.valueOf(cost));
  }

  public GraphBuilder edge(long from, long to, double cost) {
    return costing(BigDecimal.valueOf(cost), () -> edge(from, to));
  }

  private GraphBuilder costing(BigDecimal cost, Runnable addEdge) {
    if (!edges.hasCosts()) {
      writeNamed();
      writer.flush();
      edges = edges.atCostOne();
      writer = edges.writer();
    }
    writer.cost(cost);
    try {
      addEdge.run();
    } finally {
      writer.cost(1, 0);
    }
    return this;
  }

  /** Gives the name's end. */
  private int keep(byte[] name) {
    System.arraycopy(name, 0, names, namesEnd, name.length);
    namesEnd += name.length;
    return namesEnd;
  }

  private void writeNamed() {
    if (namesEnd > 0 || !named.isEmpty()) {
      named.writeTo(writer);
      namesEnd = 0;
    }
  }

  /** Adds the vertex that has this number as its name. */
  public GraphBuilder vertex(long name) {
    writer.vertex(key(name));
    return this;
  }

  /** Adds an edge between the vertices that have these numbers as their names. */
  public GraphBuilder edge(long from, long to) {
    writeNamed();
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
    writeNamed();
    writer.flush();
    return edges.copy().build(directed, order, Limits.NONE.threads());
  }
}
