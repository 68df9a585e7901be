package dev.breadth.graph;

import dev.breadth.domain.budget.Limits;
import dev.breadth.domain.graph.Adjacency;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/**
 * The oracle for many vertices: Floyd and Warshall's algorithm, and the definitions as they stand.
 * A route's weight is its cost and then its moves, in one number.
 */
final class AllPairs {
  private static final long PER_UNIT = 1000;
  private static final long NONE = Long.MAX_VALUE / 4;

  private final Textbook book;
  private final List<Integer> vertices;
  private final double unit;
  private final long mostUnits;
  private final long[][] arcs;
  private final long[][] weights;
  private final double[][] routes;

  AllPairs(Textbook book, Limits limits) {
    int count = book.graph().vertexCount();
    Adjacency rows = book.isReversed() ? book.graph().in() : book.graph().out();
    this.book = book;
    this.vertices = book.vertices();
    this.unit = rows.costs().map(costs -> costs.unit().one()).orElse(1L);
    this.mostUnits =
        limits.maxCost().map(cost -> (long) (cost.doubleValue() * unit)).orElse(limits.maxDepth());
    this.arcs = new long[count][count];
    this.weights = new long[count][];
    this.routes = new double[count][count];
    for (int from = 0; from < count; from++) {
      Arrays.fill(arcs[from], NONE);
      for (int arc = rows.offsets()[from]; arc < rows.offsets()[from + 1]; arc++) {
        int to = rows.targets()[arc];
        if (vertices.contains(from) && vertices.contains(to)) {
          arcs[from][to] =
              1 + PER_UNIT * (rows.costs().isPresent() ? rows.costs().get().units().get(arc) : 1);
          routes[from][to] = 1;
        }
      }
      weights[from] = arcs[from].clone();
    }
    vertices.forEach(vertex -> weights[vertex][vertex] = 0);
    vertices.forEach(this::allowMiddle);
  }

  private void allowMiddle(int middle) {
    for (int from = 0; from < weights.length; from++) {
      for (int to = 0; to < weights.length && from != middle; to++) {
        long weight = weights[from][middle] + weights[middle][to];
        if (to != middle && weight <= weights[from][to]) {
          routes[from][to] =
              (weight == weights[from][to] ? routes[from][to] : 0)
                  + routes[from][middle] * routes[middle][to];
          weights[from][to] = weight;
        }
      }
    }
  }

  Optional<Double> distance(int from, int to) {
    long units = weights[from][to] / PER_UNIT;
    return weights[from][to] < NONE && units <= mostUnits
        ? Optional.of(units / unit)
        : Optional.empty();
  }

  private DoubleStream distancesFrom(int from) {
    return vertices.stream()
        .filter(to -> to != from)
        .flatMap(to -> distance(from, to).stream())
        .mapToDouble(each -> each);
  }

  double score(Centrality measure, int vertex) {
    double reached = (double) distancesFrom(vertex).count();
    return switch (measure) {
      case HARMONIC -> distancesFrom(vertex).map(distance -> 1 / distance).sum();
      case CLOSENESS ->
          reached == 0
              ? 0
              : reached / distancesFrom(vertex).sum() * reached / (vertices.size() - 1);
      case ECCENTRICITY -> distancesFrom(vertex).max().orElse(0);
      case BETWEENNESS -> betweenness(vertex) / (book.graph().isDirected() ? 1 : 2);
    };
  }

  private double betweenness(int middle) {
    double sum = 0;
    for (int from : vertices) {
      for (int to : vertices) {
        if (from != middle
            && to != middle
            && weights[from][middle] + weights[middle][to] == weights[from][to]
            && distance(from, to).isPresent()) {
          sum += routes[from][middle] * routes[middle][to] / routes[from][to];
        }
      }
    }
    return sum;
  }

  List<Long> pairsByHops() {
    SortedMap<Double, Long> pairs = new TreeMap<>();
    vertices.forEach(from -> distancesFrom(from).forEach(hops -> pairs.merge(hops, 1L, Long::sum)));
    return List.copyOf(pairs.values());
  }

  /**
   * Lists the cycles in tie order, and keeps each that is lighter than all before. Empty for none.
   */
  List<Integer> firstShortestCycle(List<Integer> starts) {
    TreeMap<Long, List<Integer>> found = new TreeMap<>(Map.of(NONE, List.of()));
    starts.stream().filter(vertices::contains).forEach(start -> extend(List.of(start), 0, found));
    return found.firstEntry().getValue();
  }

  private void extend(List<Integer> route, long weight, SortedMap<Long, List<Integer>> found) {
    int last = route.getLast();
    for (int next : book.neighbors(last)) {
      List<Integer> longer = Stream.concat(route.stream(), Stream.of(next)).toList();
      if (next == route.getFirst() && (book.graph().isDirected() || route.size() > 2)) {
        found.putIfAbsent(weight + arcs[last][next], longer);
      } else if (!route.contains(next) && weight < found.firstKey()) {
        extend(longer, weight + arcs[last][next], found);
      }
    }
  }
}
