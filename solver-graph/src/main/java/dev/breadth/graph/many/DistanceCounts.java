package dev.breadth.graph.many;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.budget.Limits;
import dev.breadth.graph.cost.RepeatedDijkstra;
import dev.breadth.graph.search.GraphView;
import dev.breadth.kernel.parallel.ProgressMeter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongPredicate;

/** Finds how many vertices lie at each distance from each of many starts. */
public final class DistanceCounts {
  /** Into how many stretches the starts are cut, from which searches take turns. */
  private static final int SPREAD = 16;

  /**
   * Each start's distances come in ascending order, from one thread. The start itself is left out.
   */
  @FunctionalInterface
  interface Visitor {
    void visit(int startIndex, long distance, int vertices);
  }

  private DistanceCounts() {}

  /** The greatest depth that a search from each start reaches. */
  public static int[] eccentricities(GraphView view, int[] starts, Budget budget) {
    int[] depths = new int[starts.length];
    ManyStarts.inGroups(
        view,
        starts,
        Limits.UNLIMITED,
        budget,
        _ -> {},
        (search, indexes) ->
            () -> {
              for (long bits = search.running; bits != 0; bits &= bits - 1) {
                depths[indexes[Long.numberOfTrailingZeros(bits)]] = search.depth;
              }
              return true;
            });
    return depths;
  }

  /** How many pairs of a start and another vertex are 1 hop apart, how many 2, and so on. */
  public static List<Long> pairsByHops(GraphView view, int[] starts, Budget budget) {
    List<Long> pairs = new ArrayList<>();
    ManyStarts.inGroups(
        view,
        starts,
        budget.maxDepth(),
        budget,
        new ProgressMeter(budget, starts.length)::advance,
        (search, _) ->
            () -> {
              add(pairs, search.depth, search.layerStates);
              return true;
            });
    return pairs.isEmpty() ? List.of() : List.copyOf(pairs.subList(1, pairs.size()));
  }

  private static void add(List<Long> pairs, int depth, long count) {
    synchronized (pairs) {
      if (depth == pairs.size()) {
        pairs.add(0L);
      }
      pairs.set(depth, pairs.get(depth) + count);
    }
  }

  static void byHops(GraphView view, int[] starts, Budget budget, Visitor visitor) {
    ManyStarts.inGroups(
        view,
        starts,
        budget.maxDepth(),
        budget,
        new ProgressMeter(budget, starts.length)::advance,
        (search, indexes) -> {
          int[] counts = new int[Long.SIZE];
          return () -> readLayer(search, indexes, counts, visitor);
        });
  }

  private static boolean readLayer(
      MultiSourceSearch search, int[] indexes, int[] counts, Visitor visitor) {
    BitCounter.count(search.arrivals, search.layerSize, counts);
    for (int bit = 0; bit < indexes.length; bit++) {
      if (counts[bit] > 0 && search.depth > 0) {
        visitor.visit(indexes[bit], search.depth, counts[bit]);
      }
      counts[bit] = 0;
    }
    return true;
  }

  /** Distances are in the units of the graph's costs. */
  static void byCosts(GraphView view, int[] starts, Budget budget, Visitor visitor) {
    ProgressMeter progress = new ProgressMeter(budget, starts.length);
    // Visitors add up in arrays, so threads that took neighboring starts would fight over one cache
    // line.
    int stride = Math.ceilDiv(starts.length, SPREAD);
    ManyStarts.forEach(
        stride * SPREAD,
        budget,
        () -> new RepeatedDijkstra(view, budget),
        (search, task) -> {
          int index = task % SPREAD * stride + task / SPREAD;
          if (index >= starts.length) {
            return;
          }
          Runs runs = new Runs(index, visitor);
          search.run(starts[index], runs);
          runs.flush();
          progress.advance(1);
        });
  }

  /** Counts the vertices of equal cost, so that each cost is given once. */
  private static final class Runs implements LongPredicate {
    private final int index;
    private final Visitor visitor;
    private long cost;

    /** The start makes it 0. */
    private int count = -1;

    Runs(int index, Visitor visitor) {
      this.index = index;
      this.visitor = visitor;
    }

    @Override
    public boolean test(long next) {
      if (next != cost) {
        flush();
        cost = next;
        count = 0;
      }
      count++;
      return true;
    }

    void flush() {
      if (count > 0) {
        visitor.visit(index, cost, count);
      }
    }
  }
}
