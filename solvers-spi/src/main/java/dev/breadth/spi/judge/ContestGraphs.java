package dev.breadth.spi.judge;

import dev.breadth.domain.route.Views;
import dev.breadth.spi.judge.ContestGraph.Edge;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Generates graphs of the shapes that often break contest programs. */
public final class ContestGraphs {
  private static final int SMALL_GRAPH = 9;

  private ContestGraphs() {}

  /** The deepest graph: one line from the first vertex to the last. */
  public static ContestGraph chain(int vertices) {
    return new ContestGraph(vertices, Views.of(vertices - 1, at -> new Edge(at + 1, at + 2)));
  }

  /** The widest graph: the first vertex joined to all others, from the last down. */
  public static ContestGraph star(int vertices) {
    return new ContestGraph(vertices, Views.of(vertices - 1, at -> new Edge(1, vertices - at)));
  }

  /** Every vertex joined to every other. */
  public static ContestGraph complete(int vertices) {
    List<Edge> edges = new ArrayList<>();
    for (int from = 1; from < vertices; from++) {
      for (int to = from + 1; to <= vertices; to++) {
        edges.add(new Edge(from, to));
      }
    }
    return new ContestGraph(vertices, edges);
  }

  /** Exactly {@code count} different edges, for which the vertices must have room. */
  public static ContestGraph scattered(int vertices, int count, Dice dice) {
    return near(vertices, count, vertices - 1, dice);
  }

  /** A sparse, dense or long and thin graph of the size that the dice call for. */
  public static ContestGraph random(int leastVertices, int mostVertices, int mostEdges, Dice dice) {
    int vertices = dice.size(leastVertices, SMALL_GRAPH, mostVertices);
    int reach = Math.min(vertices - 1, dice.chance(30) ? 4 : vertices);
    long room = (long) reach * vertices - reach * (reach + 1L) / 2;
    int wanted = dice.between(vertices / 3, vertices * dice.pick(List.of(1, 2, 2, 4)));
    ContestGraph graph =
        near(vertices, (int) Math.min(Math.min(room, mostEdges), wanted), reach, dice);
    return dice.chance(50) ? graph : graph.swapping(dice.between(1, vertices), vertices);
  }

  /** The ends of each edge are at most {@code reach} apart. */
  private static ContestGraph near(int vertices, int count, int reach, Dice dice) {
    List<Edge> edges = new ArrayList<>();
    Set<Long> seen = new HashSet<>();
    while (edges.size() < count) {
      int from = dice.between(1, vertices);
      Edge edge =
          new Edge(from, dice.between(Math.max(1, from - reach), Math.min(vertices, from + reach)));
      if (edge.to() != from && seen.add(edge.key(vertices))) {
        edges.add(edge);
      }
    }
    return new ContestGraph(vertices, edges);
  }
}
