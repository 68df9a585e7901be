package dev.breadth.graph;

import dev.breadth.domain.graph.Adjacency;
import dev.breadth.domain.graph.EdgeTable;
import dev.breadth.domain.graph.Graph;
import java.util.BitSet;

/**
 * Some vertices of a graph, with every edge among them. Edges keep the graph's direction, also in a
 * reversed network.
 */
public final class Subgraph {
  private final Graph graph;
  private final BitSet members;

  /** Takes the two ends of an edge. */
  @FunctionalInterface
  public interface EdgeVisitor {
    void visit(int from, int to);
  }

  Subgraph(Graph graph, BitSet members) {
    this.graph = graph;
    this.members = members;
  }

  public int vertexCount() {
    return members.cardinality();
  }

  /** The distinct edges; an undirected one counts once. */
  public long edgeCount() {
    long[] count = {0};
    forEachEdge((_, _) -> count[0]++);
    return count[0];
  }

  /** Gives each distinct edge once. */
  public void forEachEdge(EdgeVisitor visitor) {
    Adjacency out = graph.out();
    for (int from = members.nextSetBit(0); from >= 0; from = members.nextSetBit(from + 1)) {
      for (int arc = out.offsets()[from]; arc < out.offsets()[from + 1]; arc++) {
        int to = out.targets()[arc];
        if (members.get(to) && (graph.isDirected() || from < to)) {
          visitor.visit(from, to);
        }
      }
    }
  }

  /**
   * Gives the rows of the graph's table that lie among these vertices, in order: repeats and
   * self-loops too. In a directed graph, a row that goes both ways comes twice.
   */
  public void forEachRow(EdgeTable.ArcVisitor visitor) {
    EdgeTable table = graph.table().orElseThrow();
    int[] last = {-1};
    table.forEachArc((from, to, row) -> {
      if (members.get(from)
          && members.get(to)
          && (row != last[0] || (graph.isDirected() && from != to))) {
        visitor.visit(from, to, row);
      }
      last[0] = row;
    });
  }
}
