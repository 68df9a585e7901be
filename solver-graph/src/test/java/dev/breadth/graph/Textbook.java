package dev.breadth.graph;

import dev.breadth.domain.graph.Adjacency;
import dev.breadth.domain.graph.Graph;
import dev.breadth.domain.route.NoRoute;
import dev.breadth.domain.rules.Moves;
import dev.breadth.domain.rules.Rules;
import dev.breadth.domain.search.Search;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Random;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** The oracle: plain searches that share no code with the kernels. */
public record Textbook(Graph graph, boolean isReversed, Set<Integer> avoided) {
  /** Perhaps reversed, and with up to two vertices avoided. */
  static Textbook anyViewOf(Graph graph, Random random) {
    int[] avoided = Shapes.some(random, graph, random.nextInt(3));
    return new Textbook(graph, random.nextBoolean(), Set.copyOf(boxed(avoided)));
  }

  static List<Integer> boxed(int[] vertices) {
    return Arrays.stream(vertices).boxed().toList();
  }

  /** What is to be tested. */
  Network network() {
    Network network = Network.of(graph).avoiding(avoided.stream().mapToInt(v -> v).toArray());
    return isReversed ? network.reversed() : network;
  }

  List<Integer> vertices() {
    return IntStream.range(0, graph.vertexCount())
        .filter(v -> !avoided.contains(v))
        .boxed()
        .toList();
  }

  public int eccentricity(int vertex) {
    return Collections.max(depths(vertex, this::neighbors).values());
  }

  List<Integer> neighbors(int vertex) {
    return row(isReversed ? graph.in() : graph.out(), vertex);
  }

  List<Integer> neighborsEitherWay(int vertex) {
    List<Integer> neighbors = row(graph.out(), vertex);
    neighbors.addAll(row(graph.in(), vertex));
    return neighbors;
  }

  private List<Integer> row(Adjacency rows, int vertex) {
    List<Integer> row = new ArrayList<>();
    for (int arc = rows.offsets()[vertex]; arc < rows.offsets()[vertex + 1]; arc++) {
      if (!avoided.contains(rows.targets()[arc])) {
        row.add(rows.targets()[arc]);
      }
    }
    return row;
  }

  static Map<Integer, Integer> depths(int start, IntFunction<List<Integer>> neighbors) {
    Map<Integer, Integer> depths = new HashMap<>(Map.of(start, 0));
    for (Queue<Integer> queue = new ArrayDeque<>(List.of(start)); !queue.isEmpty(); ) {
      int vertex = queue.remove();
      for (int next : neighbors.apply(vertex)) {
        if (depths.putIfAbsent(next, depths.get(vertex) + 1) == null) {
          queue.add(next);
        }
      }
    }
    return depths;
  }

  Search<Integer> between(int[] starts, int[] targets) {
    List<Integer> goals = boxed(targets);
    return Search.of(
        new Rules<Integer>() {
          @Override
          public List<Integer> starts() {
            return boxed(starts).stream().filter(start -> !avoided.contains(start)).toList();
          }

          @Override
          public void moves(Integer from, Moves<Integer> moves) {
            neighbors(from).forEach(to -> moves.add("", to));
          }

          @Override
          public boolean isGoal(Integer vertex) {
            return goals.contains(vertex);
          }

          @Override
          public boolean hasLabels() {
            return false;
          }

          @Override
          public Optional<NoRoute> obstacle() {
            if (starts().isEmpty()) {
              return Optional.of(NoRoute.START_BLOCKED);
            }
            return avoided.containsAll(goals)
                ? Optional.of(NoRoute.TARGET_BLOCKED)
                : Optional.empty();
          }
        });
  }
}
