package dev.breadth.graph.judge;

import dev.breadth.domain.graph.EdgeList;
import dev.breadth.domain.graph.EdgeWriter;
import dev.breadth.domain.graph.NeighborOrder;
import dev.breadth.domain.route.Views;
import dev.breadth.graph.Network;
import dev.breadth.spi.judge.ContestGraph;
import java.util.List;

/** Turns a contest's edges into what the solver searches. */
final class Networks {
  private Networks() {}

  /** The contest's vertex {@code v} is the network's {@code v - 1}. */
  static Network of(ContestGraph graph) {
    EdgeList edges = EdgeList.numbered(1, graph.vertices());
    EdgeWriter writer = edges.writer();
    graph.edges().forEach(edge -> writer.edge(edge.from() - 1, edge.to() - 1));
    writer.flush();
    return Network.of(edges.build(/* directed= */ false, NeighborOrder.SORTED, /* threads= */ 1));
  }

  /** The network's vertices by the contest's numbers. */
  static String listed(List<Integer> vertices, String separator) {
    return String.join(separator, Views.map(vertices, vertex -> Integer.toString(vertex + 1)));
  }
}
