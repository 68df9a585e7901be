package dev.breadth.graph;

import dev.breadth.domain.graph.Adjacency;
import dev.breadth.domain.graph.Graph;
import dev.breadth.domain.graph.GraphBuilder;
import java.math.BigDecimal;
import java.util.Random;
import java.util.function.Supplier;

/** Seeded graphs for tests. Vertices are named by their numbers. */
public final class Shapes {
  private Shapes() {}

  /** Edges such as {@code "0-1 1-2"}. */
  static Graph of(GraphBuilder builder, String edges) {
    for (String edge : edges.split(" ", -1)) {
      builder.edge(edge.substring(0, edge.indexOf('-')), edge.substring(edge.indexOf('-') + 1));
    }
    return builder.build();
  }

  public static Graph uniform(Random random, boolean directed, int vertices, int edges) {
    GraphBuilder builder = start(random, directed, vertices);
    for (int edge = 0; edge < edges; edge++) {
      join(builder, random.nextInt(vertices), random.nextInt(vertices));
    }
    return builder.build();
  }

  /** Low numbers are hubs, and many high ones are isolated. */
  static Graph skewed(Random random, boolean directed, int vertices, int edges) {
    GraphBuilder builder = start(random, directed, vertices);
    for (int edge = 0; edge < edges; edge++) {
      join(
          builder,
          (int) (vertices * Math.pow(random.nextDouble(), 6)),
          (int) (vertices * Math.pow(random.nextDouble(), 3)));
    }
    return builder.build();
  }

  /** A lattice with gaps, like a road map; if directed, with some one-way streets. */
  static Graph roads(Random random, boolean directed, int side, double kept) {
    GraphBuilder builder = start(random, directed, side * side);
    for (int vertex = 0; vertex < side * side; vertex++) {
      for (int next : new int[] {vertex + 1, vertex + side}) {
        boolean exists = next < side * side && (next != vertex + 1 || next % side != 0);
        if (exists && random.nextDouble() < kept) {
          join(builder, vertex, next);
        }
        if (exists && directed && random.nextDouble() < kept) {
          join(builder, next, vertex);
        }
      }
    }
    return builder.build();
  }

  /** One of the shapes, with up to about {@code size} vertices. */
  static Graph any(Random random, int size) {
    int vertices = 1 + random.nextInt(size);
    boolean directed = random.nextBoolean();
    return switch (random.nextInt(4)) {
      case 0 -> uniform(random, directed, vertices, random.nextInt(2 * vertices));
      case 1 -> uniform(random, directed, vertices, random.nextInt(6 * vertices));
      case 2 -> skewed(random, directed, vertices, random.nextInt(5 * vertices));
      default ->
          roads(random, directed, (int) Math.sqrt(vertices), 0.4 + 0.7 * random.nextDouble());
    };
  }

  /** The same edges, each with a cost. */
  static Graph withCosts(Graph graph, Supplier<BigDecimal> costs) {
    GraphBuilder builder = graph.isDirected() ? GraphBuilder.directed() : GraphBuilder.undirected();
    Adjacency out = graph.out();
    for (int from = 0; from < graph.vertexCount(); from++) {
      builder.vertex(Integer.toString(from));
      for (int arc = out.offsets()[from]; arc < out.offsets()[from + 1]; arc++) {
        if (graph.isDirected() || from < out.targets()[arc]) {
          builder.edge(Integer.toString(from), Integer.toString(out.targets()[arc]), costs.get());
        }
      }
    }
    return builder.build();
  }

  static int[] some(Random random, Graph graph, int count) {
    return random.ints(count, 0, graph.vertexCount()).toArray();
  }

  private static GraphBuilder start(Random random, boolean directed, int vertices) {
    GraphBuilder builder = directed ? GraphBuilder.directed() : GraphBuilder.undirected();
    for (int vertex = 0; vertex < vertices; vertex++) {
      builder.vertex(Integer.toString(vertex));
    }
    return random.nextBoolean() ? builder.listedOrder() : builder;
  }

  private static void join(GraphBuilder builder, int from, int to) {
    builder.edge(Integer.toString(from), Integer.toString(to));
  }
}
