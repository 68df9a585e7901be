package dev.breadth.graph.judge;

import dev.breadth.domain.graph.GraphBuilder;
import dev.breadth.domain.route.Views;
import dev.breadth.graph.Network;
import dev.breadth.spi.judge.EdgeList;
import java.util.List;

/** Turns a contest's edges into what the solver searches. */
final class Networks {
  private Networks() {}

  /** Names sort as numbers, so the contest's vertex {@code v} is the network's {@code v - 1}. */
  static Network of(EdgeList graph) {
    GraphBuilder builder = GraphBuilder.undirected();
    for (int vertex = 1; vertex <= graph.vertices(); vertex++) {
      builder.vertex(Integer.toString(vertex));
    }
    graph
        .edges()
        .forEach(edge -> builder.edge(Integer.toString(edge.from()), Integer.toString(edge.to())));
    return Network.of(builder.build());
  }

  /** The network's vertices by the contest's numbers. */
  static String listed(List<Integer> vertices, String separator) {
    return String.join(separator, Views.map(vertices, vertex -> Integer.toString(vertex + 1)));
  }
}
