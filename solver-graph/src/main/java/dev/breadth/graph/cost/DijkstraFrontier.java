package dev.breadth.graph.cost;

import dev.breadth.domain.budget.Memory;
import dev.breadth.domain.graph.Adjacency;
import dev.breadth.domain.graph.Graph;
import dev.breadth.domain.graph.NarrowLongs;
import dev.breadth.kernel.collection.IntList;
import dev.breadth.kernel.cost.CostLabels;
import dev.breadth.kernel.cost.RadixHeap;
import dev.breadth.kernel.memo.Pool;
import java.util.Arrays;
import java.util.function.Function;

/**
 * Dijkstra's algorithm in one direction, a vertex at a time. One thread borrows it for a search,
 * and resetting it afterwards costs no more than that search did.
 *
 * <p>{@code labels[v]} is the least cost found so far. It is final once it lies below the least
 * cost in the queue.
 */
final class DijkstraFrontier {
  /** Lower than any cost, so that no arc leads to such a vertex. */
  private static final long AVOIDED = -1;

  private final long[] labels;
  private final IntList labeled = new IntList();
  private final RadixHeap queue = new RadixHeap();

  DijkstraFrontier(int vertices) {
    Memory.reserve((long) Long.BYTES * vertices, "the search");
    this.labels = new long[vertices];
    Arrays.fill(labels, CostLabels.UNREACHED);
  }

  /** Is told of each vertex whose label falls. */
  @FunctionalInterface
  interface Listener {
    void lowered(int vertex, long label);
  }

  void begin(int[] sources, int[] avoided) {
    for (int vertex : avoided) {
      labels[vertex] = AVOIDED;
      labeled.add(vertex);
    }
    for (int source : sources) {
      lower(source, 0);
    }
  }

  /** The label of a vertex, or {@link CostLabels#UNREACHED}. */
  long labelOf(int vertex) {
    return labels[vertex] == AVOIDED ? CostLabels.UNREACHED : labels[vertex];
  }

  /**
   * No vertex that is still to be settled costs less than this; {@link CostLabels#UNREACHED} if
   * there is none.
   */
  long leastWaiting() {
    return queue.isEmpty() ? CostLabels.UNREACHED : queue.leastKey();
  }

  int waitingCount() {
    return queue.size();
  }

  /**
   * Settles the next vertex, unless its entry is stale, and tells whether it did. Costs above
   * {@code bound} are dropped.
   */
  boolean settleNext(Adjacency rows, long bound, Listener listener) {
    long base = queue.leastKey();
    int vertex = (int) queue.take();
    if (base > labels[vertex]) {
      return false;
    }
    int[] targets = rows.targets();
    NarrowLongs prices = rows.costs().orElseThrow().units();
    int end = rows.offsets()[vertex + 1];
    for (int arc = rows.offsets()[vertex];
        (arc = nextCheaper(targets, prices, base, arc, end)) < end;
        arc++) {
      long cost = base + prices.get(arc);
      if (cost <= bound) {
        lower(targets[arc], cost);
        listener.lowered(targets[arc], cost);
      }
    }
    return true;
  }

  /**
   * The first arc that would lower a label, or {@code end}. Most lower none, and a loop that only
   * reads passes them sooner.
   */
  private int nextCheaper(int[] targets, NarrowLongs prices, long base, int begin, int end) {
    int arc = begin;
    while (arc < end && base + prices.get(arc) >= labels[targets[arc]]) {
      arc++;
    }
    return arc;
  }

  private void lower(int vertex, long cost) {
    if (labels[vertex] == CostLabels.UNREACHED) {
      labeled.add(vertex);
    }
    labels[vertex] = cost;
    queue.add(cost, vertex);
  }

  /** The vertices that have a label, ascending. */
  int[] labeledVertices() {
    return Arrays.stream(labeled.array(), 0, labeled.size())
        .filter(vertex -> labels[vertex] != AVOIDED)
        .sorted()
        .toArray();
  }

  void reset() {
    for (int at = 0; at < labeled.size(); at++) {
      labels[labeled.get(at)] = CostLabels.UNREACHED;
    }
    labeled.clear();
    queue.clear();
  }

  /** Lends {@code work} one that has reached nothing. */
  static <R> R borrow(Graph graph, Function<DijkstraFrontier, R> work) {
    Idle idle =
        graph.derived(
            Idle.class,
            Idle.class,
            () -> new Idle(new Pool<>(() -> new DijkstraFrontier(graph.vertexCount()))));
    return idle.pool()
        .use(frontier -> {
          R result = work.apply(frontier);
          frontier.reset();
          return result;
        });
  }

  private record Idle(Pool<DijkstraFrontier> pool) {}
}
