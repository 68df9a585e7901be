package dev.breadth.graph.search;

import dev.breadth.domain.budget.Budget;
import dev.breadth.kernel.collection.IntList;
import java.util.Arrays;
import java.util.function.Function;
import java.util.function.IntPredicate;

/**
 * The textbook breadth-first search (Moore, 1959): one queue, on one thread, a layer at a time. It
 * is pooled, and clears only what it has set, so a small search costs little on a large graph.
 *
 * <p>{@code queue} holds the vertices in the order found, and layer {@code d} is its part from
 * {@code bounds[d]} up to {@code bounds[d + 1]}. The last layer is the frontier. {@code seen} has a
 * bit for each vertex that is queued or {@code avoided}; at one bit a vertex, it stays in the
 * cache.
 */
public final class QueueSearch {
  private static final int VERTICES_PER_CHECK = 1024;
  private static final int ALWAYS_KEPT = 1 << 16;

  private final long[] seen;
  private final IntList bounds = new IntList();
  private IntList queue = new IntList();
  private int[] avoided = {};
  private int[] offsets = {};
  private int[] targets = {};
  private int stoppedAt;

  // The degrees of the frontier's vertices before position `counted` add up to `countedArcs`.
  private int counted;
  private long countedArcs;

  QueueSearch(int vertexCount) {
    this.seen = Bits.none(vertexCount);
  }

  /** Lends {@code work} a search whose layer 0 is {@code starts}: distinct, and not avoided. */
  public static <R> R from(GraphView view, int[] starts, Function<QueueSearch, R> work) {
    return view.scratch.queues.use(search -> {
      search.begin(view, starts);
      R result = work.apply(search);
      search.clear();
      return result;
    });
  }

  @SuppressWarnings("ReferenceEquality")
  private void begin(GraphView view, int[] starts) {
    offsets = view.out().offsets();
    targets = view.out().targets();
    if (avoided != view.avoided()) { // The pairs of one request share the very same array.
      Bits.clearAll(seen, avoided);
      avoided = view.avoided();
      Bits.setAll(seen, avoided);
    }
    queue.clear();
    Bits.appendUnseen(starts, 0, starts.length, seen, queue);
    bounds.clear();
    bounds.add(0);
    closeLayer();
  }

  private void clear() {
    if (queue.size() > seen.length / 4 + avoided.length) {
      Arrays.fill(seen, 0);
      Bits.setAll(seen, avoided);
    } else {
      for (int position = 0; position < queue.size(); position++) {
        Bits.clear(seen, queue.get(position));
      }
    }
    if (queue.array().length > Math.max(ALWAYS_KEPT, 16L * seen.length)) {
      queue = new IntList(); // In the pool, it holds on to a byte a vertex at most.
    }
  }

  /**
   * Adds the next layer, which may be empty. Before it expands the vertex at a position, it asks
   * {@code mayGoOn}.
   *
   * @return whether the layer is complete
   */
  boolean expandWhile(IntPredicate mayGoOn, Budget budget) {
    int end = queue.size();
    int reported = end;
    int position = layerBegin(depth());
    while (position < end && mayGoOn.test(position)) {
      int vertex = queue.get(position++);
      Bits.appendUnseen(targets, offsets[vertex], offsets[vertex + 1], seen, queue);
      if (position % VERTICES_PER_CHECK == 0) {
        budget.spend(queue.size() - reported);
        reported = queue.size();
      }
    }
    budget.spend(queue.size() - reported);
    stoppedAt = position;
    if (position == end) {
      closeLayer();
    }
    return position == end;
  }

  /** Adds the next layer and returns false, or stops just short of a vertex that the other has. */
  public boolean expandUntilMeeting(QueueSearch other, Budget budget) {
    return !expandWhile(
        position -> arcInto(other, queue.get(position), offsets[queue.get(position)]) < 0, budget);
  }

  /** Finishes the layer that a meeting stopped, with only the vertices that the other has too. */
  public int[] finishOverlap(QueueSearch other, Budget budget) {
    int first = queue.size();
    for (int position = stoppedAt; position < bounds.last(); position++) {
      queueShared(other, queue.get(position));
      if (position % VERTICES_PER_CHECK == 0) {
        budget.check();
      }
    }
    budget.spend(queue.size() - first);
    closeLayer();
    return Arrays.copyOfRange(queue.array(), first, queue.size());
  }

  private void queueShared(QueueSearch other, int vertex) {
    int arc = arcInto(other, vertex, offsets[vertex]);
    for (; arc >= 0; arc = arcInto(other, vertex, arc + 1)) {
      Bits.set(seen, targets[arc]);
      queue.add(targets[arc]);
    }
  }

  /** A vertex's first arc, from {@code begin} on, to one that only the other has seen; or -1. */
  private int arcInto(QueueSearch other, int vertex, int begin) {
    int[] neighbors = targets;
    long[] wanted = other.seen;
    for (int arc = begin, end = offsets[vertex + 1]; arc < end; arc++) {
      if (Bits.has(wanted, neighbors[arc]) && !Bits.has(seen, neighbors[arc])) {
        return arc;
      }
    }
    return -1;
  }

  private void closeLayer() {
    counted = bounds.last();
    countedArcs = 0;
    bounds.add(queue.size());
  }

  /** Whether more than so many arcs leave the frontier. It counts no further than it must. */
  public boolean hasMoreArcsThan(long arcs) {
    while (countedArcs <= arcs && counted < queue.size()) {
      int vertex = queue.get(counted++);
      countedArcs += offsets[vertex + 1] - offsets[vertex];
    }
    return countedArcs > arcs;
  }

  /** The arcs that {@link #hasMoreArcsThan} has counted: all of them, once it has said no. */
  public long countedArcs() {
    return countedArcs;
  }

  /** The depth of the frontier. */
  public int depth() {
    return bounds.size() - 2;
  }

  /** Whether the frontier is empty. */
  public boolean hasEnded() {
    return layerBegin(depth()) == queue.size();
  }

  /** The position of a layer's first vertex; the layer after the last begins at the size. */
  public int layerBegin(int depth) {
    return bounds.get(depth);
  }

  public int vertexAt(int position) {
    return queue.get(position);
  }

  public boolean hasSeen(int vertex) {
    return Bits.has(seen, vertex);
  }

  int size() {
    return queue.size();
  }

  int[] order() {
    return queue.toArray();
  }

  /** The sizes of the layers that are not empty. */
  int[] layerSizes() {
    int[] sizes = new int[hasEnded() ? depth() : depth() + 1];
    Arrays.setAll(sizes, depth -> layerBegin(depth + 1) - layerBegin(depth));
    return sizes;
  }
}
