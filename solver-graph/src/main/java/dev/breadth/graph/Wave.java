package dev.breadth.graph;

import dev.breadth.domain.budget.Budget;
import dev.breadth.kernel.collection.IntList;
import java.util.Arrays;
import java.util.function.Function;
import java.util.function.IntPredicate;

/**
 * A first-in-first-out search on one thread, a layer at a time. It is made to be reused: starting
 * anew costs no more than the last search did, however large the graph.
 *
 * <p>{@code queue} holds the vertices in the order found, and layer {@code d} is its part from
 * {@code bounds[d]} up to {@code bounds[d + 1]}. {@code seen} has a bit for each of them and for
 * each {@code avoided} vertex; at one bit a vertex, it stays in the cache.
 */
final class Wave {
  private static final int VERTICES_PER_CHECK = 1024;
  private static final int ALWAYS_KEPT = 1 << 16;

  private final long[] seen;
  private final IntList bounds = new IntList();
  private IntList queue = new IntList();
  private int[] avoided = {};
  private int[] offsets = {};
  private int[] targets = {};
  private int stoppedAt;

  // The degrees of the last layer's vertices before position `weighed` add up to `weight`.
  private int weighed;
  private long weight;

  Wave(int vertexCount) {
    this.seen = Bits.none(vertexCount);
  }

  /** Lends {@code work} a wave whose layer 0 is {@code starts}: distinct, and not avoided. */
  static <R> R from(Network network, int[] starts, Function<Wave, R> work) {
    return network
        .scratch()
        .waves
        .use(
            wave -> {
              wave.begin(network, starts);
              R result = work.apply(wave);
              wave.erase();
              return result;
            });
  }

  private void begin(Network network, int[] starts) {
    offsets = network.out().offsets();
    targets = network.out().targets();
    if (avoided != network.avoided()) { // The pairs of one request share the very same array.
      Bits.clearAll(seen, avoided);
      avoided = network.avoided();
      Bits.setAll(seen, avoided);
    }
    Bits.setAll(seen, starts);
    System.arraycopy(starts, 0, queue.makeRoom(starts.length), 0, starts.length);
    queue.setSize(starts.length);
    bounds.clear();
    bounds.add(0);
    closeLayer();
  }

  private void erase() {
    if (queue.size() > seen.length / 4 + avoided.length) {
      Arrays.fill(seen, 0);
      Bits.setAll(seen, avoided);
    } else {
      for (int position = 0; position < queue.size(); position++) {
        Bits.clear(seen, queue.get(position));
      }
    }
    if (queue.array().length > Math.max(ALWAYS_KEPT, 16L * seen.length)) {
      queue = new IntList(); // An idle wave holds on to a byte a vertex at most.
    }
  }

  /** Adds the next layer, which may be empty. */
  void expand(Budget budget) {
    expandWhile(position -> true, budget);
  }

  /**
   * Adds the next layer, asking {@code mayGoOn} before it queues the neighbors at each position.
   *
   * @return whether the layer is complete
   */
  boolean expandWhile(IntPredicate mayGoOn, Budget budget) {
    int end = queue.size();
    int paidFor = end;
    int position = layerBegin(depth());
    while (position < end && mayGoOn.test(position)) {
      queueNeighbors(queue.get(position++));
      if (position % VERTICES_PER_CHECK == 0) {
        budget.spend(queue.size() - paidFor);
        paidFor = queue.size();
      }
    }
    budget.spend(queue.size() - paidFor);
    stoppedAt = position;
    if (position == end) {
      closeLayer();
    }
    return position == end;
  }

  /** Adds the next layer and returns false, or stops just short of a vertex that the rival has. */
  boolean runsInto(Wave rival, Budget budget) {
    return !expandWhile(position -> !touches(queue.get(position), rival.seen), budget);
  }

  /** Ends the layer that {@link #runsInto} stopped in, adding only what the rival has seen too. */
  int[] overlapWith(Wave rival, Budget budget) {
    int first = queue.size();
    for (int position = stoppedAt; position < bounds.last(); position++) {
      queueShared(queue.get(position), rival.seen);
      if (position % VERTICES_PER_CHECK == 0) {
        budget.check();
      }
    }
    budget.spend(queue.size() - first);
    closeLayer();
    return Arrays.copyOfRange(queue.array(), first, queue.size());
  }

  private boolean touches(int vertex, long[] rival) {
    return arcToShared(offsets[vertex], offsets[vertex + 1], rival) >= 0;
  }

  private void queueShared(int vertex, long[] rival) {
    int end = offsets[vertex + 1];
    for (int arc = arcToShared(offsets[vertex], end, rival);
        arc >= 0;
        arc = arcToShared(arc + 1, end, rival)) {
      Bits.set(seen, targets[arc]);
      queue.add(targets[arc]);
    }
  }

  /** The first arc to a new vertex of the rival's, or -1. Avoided ones are in both bitmaps. */
  private int arcToShared(int begin, int end, long[] rival) {
    int[] neighbors = targets;
    for (int arc = begin; arc < end; arc++) {
      if (Bits.has(rival, neighbors[arc]) && !Bits.has(seen, neighbors[arc])) {
        return arc;
      }
    }
    return -1;
  }

  private void queueNeighbors(int vertex) {
    appendUnseen(targets, offsets[vertex], offsets[vertex + 1], seen, queue);
  }

  /** Marks and appends the unseen among {@code vertices[begin..end)}, without a branch on each. */
  static void appendUnseen(int[] vertices, int begin, int end, long[] seen, IntList found) {
    int[] slots = found.makeRoom(end - begin);
    int size = found.size();
    for (int index = begin; index < end; index++) {
      int vertex = vertices[index];
      long word = seen[vertex >>> 6];
      seen[vertex >>> 6] = word | 1L << vertex;
      slots[size] = vertex;
      size += (int) (~word >>> vertex) & 1;
    }
    found.setSize(size);
  }

  private void closeLayer() {
    weighed = bounds.last();
    weight = 0;
    bounds.add(queue.size());
  }

  /** Whether more than {@code arcs} arcs leave the last layer. It adds up no more than it must. */
  boolean outweighs(long arcs) {
    while (weight <= arcs && weighed < queue.size()) {
      int vertex = queue.get(weighed++);
      weight += offsets[vertex + 1] - offsets[vertex];
    }
    return weight > arcs;
  }

  /** The arcs that {@link #outweighs} has added up: all of them, once it has said no. */
  long weight() {
    return weight;
  }

  /** The number of the last layer. */
  int depth() {
    return bounds.size() - 2;
  }

  /** Whether the last layer is empty. */
  boolean hasEnded() {
    return layerBegin(depth()) == queue.size();
  }

  /** The position of a layer's first vertex; the layer after the last begins at the size. */
  int layerBegin(int depth) {
    return bounds.get(depth);
  }

  int size() {
    return queue.size();
  }

  int vertexAt(int position) {
    return queue.get(position);
  }

  long[] seen() {
    return seen;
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
