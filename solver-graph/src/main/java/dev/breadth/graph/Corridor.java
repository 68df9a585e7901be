package dev.breadth.graph;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.graph.Adjacency;
import dev.breadth.domain.route.Route;
import dev.breadth.domain.route.RouteCount;
import dev.breadth.domain.rules.PackedMoves;
import dev.breadth.kernel.collection.IntList;
import dev.breadth.kernel.route.RouteCounts;
import dev.breadth.kernel.route.ShortestPathDag;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;

/**
 * The vertices that lie on shortest routes, found by working outwards from where two waves met.
 * Finding and counting scan only rows that the waves scanned, so a hub in the middle costs nothing.
 *
 * <p>{@code layers[d]} lists, ascending, where a shortest route can be after {@code d} moves.
 * {@code marks} is a borrowed bitmap that holds the avoided vertices, and for a while one layer.
 */
final class Corridor implements ShortestPathDag {
  private final GraphRules rules;
  private final int[][] layers;
  private final int middleDepth;
  private final long[] marks;
  private final Budget budget;

  Corridor(
      GraphRules rules, Wave forward, int[] middle, Wave backward, long[] marks, Budget budget) {
    this.rules = rules;
    this.marks = marks;
    this.budget = budget;
    this.middleDepth = forward.depth();
    this.layers = new int[middleDepth + backward.depth() + 1][];
    layers[middleDepth] = Ints.sortedSet(middle);
    for (int depth = middleDepth - 1; depth >= 0; depth--) {
      layers[depth] = leadingTo(layers[depth + 1], forward, depth, rules.network().out());
    }
    for (int depth = middleDepth + 1; depth <= steps(); depth++) {
      layers[depth] = leadingTo(layers[depth - 1], backward, steps() - depth, rules.network().in());
    }
  }

  @Override
  public int steps() {
    return layers.length - 1;
  }

  @Override
  public List<Long> starts() {
    return Arrays.stream(rules.openStarts())
        .filter(start -> contains(start, 0))
        .mapToObj(Long::valueOf)
        .toList();
  }

  @Override
  public void moves(long from, int depth, PackedMoves moves) {
    rules.moves(
        (int) from,
        (label, to) -> {
          if (contains(to, depth + 1)) {
            moves.add(label, to);
          }
        });
  }

  @Override
  public boolean hasLabels() {
    return false;
  }

  private boolean contains(int vertex, int depth) {
    return Arrays.binarySearch(layers[depth], vertex) >= 0;
  }

  /** The earliest start, and then always the earliest move that stays inside. */
  Route<Integer> firstRoute() {
    Adjacency out = rules.network().out();
    int[] route = new int[layers.length];
    for (int start : rules.openStarts()) {
      if (contains(start, 0)) {
        route[0] = start;
        break;
      }
    }
    for (int depth = 1; depth < route.length; depth++) {
      int[] layer = layers[depth];
      if (layer.length == 1) {
        route[depth] = layer[0];
      } else {
        int from = route[depth - 1];
        Bits.setAll(marks, layer);
        route[depth] = out.targets()[arcInto(layer, out, out.offsets()[from], from)];
        Bits.clearAll(marks, layer);
      }
    }
    return new Route<>(Ints.asList(route), List.of());
  }

  /** Each vertex of the middle joins every route into it with every route out of it. */
  RouteCount count() {
    RouteCounts before = routesToMiddle(0, 1, rules.network().out());
    RouteCounts after = routesToMiddle(steps(), -1, rules.network().in());
    BigInteger total = BigInteger.ZERO;
    for (int index = 0; index < layers[middleDepth].length; index++) {
      total = total.add(before.get(index).multiply(after.get(index)));
    }
    return new RouteCount(steps(), total);
  }

  private RouteCounts routesToMiddle(int end, int step, Adjacency rows) {
    RouteCounts routes = new RouteCounts();
    for (int index = 0; index < layers[end].length; index++) {
      routes.addOne(index);
    }
    for (int depth = end; depth != middleDepth; depth += step) {
      routes = carry(routes, layers[depth], layers[depth + step], rows);
      budget.check();
    }
    return routes;
  }

  private RouteCounts carry(RouteCounts routes, int[] from, int[] to, Adjacency rows) {
    RouteCounts carried = new RouteCounts();
    Bits.setAll(marks, to);
    for (int index = 0; index < from.length; index++) {
      int vertex = from[index];
      int arc = arcInto(to, rows, rows.offsets()[vertex], vertex);
      for (; arc >= 0; arc = arcInto(to, rows, arc + 1, vertex)) {
        carried.add(Arrays.binarySearch(to, rows.targets()[arc]), routes, index);
      }
    }
    Bits.clearAll(marks, to);
    return carried;
  }

  /** The vertices of one layer of a wave that have an arc into {@code next}. */
  private int[] leadingTo(int[] next, Wave wave, int depth, Adjacency rows) {
    IntList leading = new IntList();
    Bits.setAll(marks, next);
    for (int position = wave.layerBegin(depth); position < wave.layerBegin(depth + 1); position++) {
      int vertex = wave.vertexAt(position);
      if (arcInto(next, rows, rows.offsets()[vertex], vertex) >= 0) {
        leading.add(vertex);
      }
    }
    Bits.clearAll(marks, next);
    budget.check();
    return Ints.sortedSet(leading.toArray());
  }

  /** The first arc of a vertex, from {@code begin} on, into the marked layer; or -1. */
  private int arcInto(int[] layer, Adjacency rows, int begin, int vertex) {
    int[] targets = rows.targets();
    for (int arc = begin, end = rows.offsets()[vertex + 1]; arc < end; arc++) {
      if (Bits.has(marks, targets[arc]) && Arrays.binarySearch(layer, targets[arc]) >= 0) {
        return arc;
      }
    }
    return -1;
  }
}
