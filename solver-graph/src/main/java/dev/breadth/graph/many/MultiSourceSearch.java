package dev.breadth.graph.many;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.budget.Memory;
import dev.breadth.graph.search.GraphView;
import dev.breadth.kernel.parallel.StateCounter;
import dev.breadth.kernel.parallel.Team;
import java.util.function.BooleanSupplier;

/**
 * Multi-source breadth-first search: up to 64 searches run as one (Then and others, "The More the
 * Merrier", VLDB 2014). It is scratch space that one thread uses for one group after another.
 *
 * <p>Bit {@code i} of {@code masks[v]} says that search {@code i} has reached {@code v}. A step ORs
 * each mask into its neighbors' masks in {@code grown}. If the latest layer has few arcs, it pushes
 * its bits along them. Otherwise every vertex pulls, until it has all that are still {@code
 * running}. An avoided vertex has every bit in {@code grown}, so it gains none, and none in {@code
 * masks}, so it passes none on.
 */
final class MultiSourceSearch {
  /** A step pulls if the layer has more than one in so many of the arcs. */
  private static final int PULL_SHARE = 4;

  private static final int BLOCK = 1 << 12;

  private final GraphView view;
  private final int threads;
  private final Budget budget;
  private final StateCounter counter;
  private final long[] masks;
  private final long[] grown;

  /** The vertices that have a mask. */
  private final int[] touched;

  /** The vertices of the latest layer, and for each the searches that have just reached it. */
  int[] layer;

  final long[] arrivals;
  int layerSize;

  /** The number of bits in those. */
  long layerStates;

  /** The searches that have reached any of them. */
  long running;

  int depth;

  private int[] nextLayer;
  private int touchedCount;
  private long layerArcs;

  /** It may use so many {@code threads} within a step. */
  MultiSourceSearch(GraphView view, int threads, Budget budget) {
    int vertexCount = view.vertexBound();
    Memory.reserve(3L * (Long.BYTES + Integer.BYTES) * vertexCount, StartGroups.PURPOSE);
    this.view = view;
    this.threads = threads;
    this.budget = budget;
    this.counter = new StateCounter(budget);
    this.masks = new long[vertexCount];
    this.grown = new long[vertexCount];
    this.arrivals = new long[vertexCount];
    // One slot more, since a vertex is written down before it is known whether it belongs.
    this.touched = new int[vertexCount + 1];
    this.layer = new int[vertexCount + 1];
    this.nextLayer = new int[vertexCount + 1];
    for (int vertex : view.avoided()) {
      grown[vertex] = -1L;
    }
  }

  /**
   * Searches from these starts up to a depth. After each layer, from that of the starts on, it asks
   * whether it {@code goesOn}.
   */
  void run(int[] starts, long maxDepth, BooleanSupplier goesOn) {
    int size = 0;
    for (int index = 0; index < starts.length; index++) {
      size = offer(starts[index], 1L << index, size);
    }
    depth = 0;
    for (commit(size); layerSize > 0 && goesOn.getAsBoolean() && depth < maxDepth; depth++) {
      commit(layerArcs > view.out().offsets()[masks.length] / PULL_SHARE ? pull() : push());
    }
    clear();
  }

  private void clear() {
    for (int at = 0; at < touchedCount; at++) {
      masks[touched[at]] = 0;
      grown[touched[at]] = 0;
    }
    touchedCount = 0;
    counter.flush();
  }

  /** Makes the next layer the latest. */
  private void commit(int size) {
    int[] vertices = nextLayer;
    int[] offsets = view.out().offsets();
    int count = touchedCount;
    long all = 0;
    long states = 0;
    long arcs = 0;
    for (int at = 0; at < size; at++) {
      int vertex = vertices[at];
      long before = masks[vertex];
      long fresh = grown[vertex] ^ before;
      masks[vertex] = before | fresh;
      arrivals[at] = fresh;
      touched[count] = vertex;
      count += 1 - isNonzero(before);
      all |= fresh;
      states += Long.bitCount(fresh);
      arcs += offsets[vertex + 1] - offsets[vertex];
    }
    nextLayer = layer;
    layer = vertices;
    layerSize = size;
    layerArcs = arcs;
    touchedCount = count;
    running = all;
    layerStates = states;
    counter.add(states);
  }

  /** Each of the two kinds of step gives the size of the next layer. */
  private int push() {
    int[] offsets = view.out().offsets();
    int[] targets = view.out().targets();
    int size = 0;
    for (int at = 0; at < layerSize; at++) {
      long fresh = arrivals[at];
      for (int arc = offsets[layer[at]], end = offsets[layer[at] + 1]; arc < end; arc++) {
        size = offer(targets[arc], fresh, size);
      }
    }
    return size;
  }

  /**
   * Lists the vertex if these are the first searches to arrive in this step. It does not branch.
   */
  private int offer(int vertex, long searches, int size) {
    long before = grown[vertex];
    grown[vertex] = before | searches;
    nextLayer[size] = vertex;
    return size + (isNonzero(searches & ~before) & ~isNonzero(before ^ masks[vertex]));
  }

  private static int isNonzero(long bits) {
    return (int) ((bits | -bits) >>> 63);
  }

  private int pull() {
    Team.forEach(threads, masks.length / BLOCK + 1, (_, block) -> pullBlock(block));
    for (int vertex : view.avoided()) {
      grown[vertex] = 0;
    }
    int size = listGrown();
    for (int vertex : view.avoided()) {
      grown[vertex] = -1L;
    }
    return size;
  }

  private void pullBlock(int block) {
    int[] offsets = view.in().offsets();
    int[] sources = view.in().targets();
    long wanted = running;
    int end = (int) Math.min(masks.length, (block + 1L) * BLOCK);
    for (int vertex = block * BLOCK; vertex < end; vertex++) {
      long mask = grown[vertex];
      for (int arc = offsets[vertex], last = offsets[vertex + 1];
          arc < last && (wanted & ~mask) != 0;
          arc++) {
        mask |= masks[sources[arc]];
      }
      grown[vertex] = mask;
    }
    budget.check();
  }

  private int listGrown() {
    int size = 0;
    for (int vertex = 0; vertex < masks.length; vertex++) {
      nextLayer[size] = vertex;
      size += isNonzero(grown[vertex] ^ masks[vertex]);
    }
    return size;
  }
}
