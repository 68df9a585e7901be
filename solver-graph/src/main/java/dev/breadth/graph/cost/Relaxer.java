package dev.breadth.graph.cost;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.graph.Adjacency;
import dev.breadth.domain.graph.NarrowLongs;
import dev.breadth.kernel.cost.CostLabels;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * One thread of a {@link DeltaStepping}. It follows arcs, and puts each vertex that becomes cheaper
 * in a bucket of its own. {@code costs[v]} is the least cost that any thread has found so far.
 *
 * <p>Nearly every access misses the cache. So the work goes in stages, each a short loop whose
 * misses overlap: find the rows of many vertices, pick their arcs, and then look at the targets.
 */
final class Relaxer {
  private static final VarHandle COST = MethodHandles.arrayElementVarHandle(long[].class);

  /** How many vertices a thread takes at a time. */
  private static final int CHUNK = 64;

  private static final int CHUNKS_A_REPORT = 64;
  private static final int MOST_PICKED = 512;

  /** A thread empties a bucket this small by itself, since a barrier would take longer. */
  private static final int SMALL_BUCKET = 1024;

  private final int[] offsets;
  private final int[] targets;
  private final NarrowLongs prices;
  private final long[] costs;
  private final long bound;
  private final Budget budget;
  private final Buckets buckets;

  /** This thread's share of the current bucket, and how much of that has been taken. */
  private Entries shared = new Entries();

  private final AtomicInteger taken = new AtomicInteger();
  private Entries own = new Entries();

  /** The rows and costs of the chunk at hand. */
  private final int[] begins = new int[CHUNK];

  private final int[] ends = new int[CHUNK];
  private final long[] bases = new long[CHUNK];

  /** The arcs that wait to be followed, each with the cost on arrival. */
  private final int[] pickedArcs = new int[MOST_PICKED];

  private final long[] pickedCosts = new long[MOST_PICKED];
  private final int[] heads = new int[MOST_PICKED];
  private final long[] knownCosts = new long[MOST_PICKED];
  private int picked;

  private long expandedArcs;
  private int unreported;
  private int uncheckedChunks;

  @SuppressWarnings("UnusedVariable") // Keeping the sum keeps the compiler from dropping its loads.
  private long fetched;

  Relaxer(Adjacency rows, long[] costs, long bound, int widthBits, Budget budget) {
    this.offsets = rows.offsets();
    this.targets = rows.targets();
    this.prices = rows.costs().orElseThrow().units();
    this.costs = costs;
    this.bound = bound;
    this.budget = budget;
    this.buckets = new Buckets(widthBits);
  }

  long lowestBucket() {
    return buckets.lowest();
  }

  /** How many arcs leave the vertices that it took out of buckets. */
  long expandedArcs() {
    return expandedArcs;
  }

  /** Offers its part of a bucket to all threads. */
  void open(long bucket) {
    shared = buckets.take(bucket, shared);
    taken.setPlain(0);
  }

  /** Expands what is left of the part that {@code owner} has offered. */
  void takeFrom(Relaxer owner, long horizon) {
    Entries entries = owner.shared;
    int size = entries.size();
    while (owner.taken.get() < size) {
      int begin = owner.taken.getAndAdd(CHUNK);
      if (begin < size) {
        expand(entries, begin, Math.min(size, begin + CHUNK), horizon);
      }
    }
  }

  void finishSmallBucket(long bucket, long horizon) {
    for (int size = buckets.size(bucket);
        size > 0 && size < SMALL_BUCKET;
        size = buckets.size(bucket)) {
      own = buckets.take(bucket, own);
      for (int begin = 0; begin < size; begin += CHUNK) {
        expand(own, begin, Math.min(size, begin + CHUNK), horizon);
      }
    }
  }

  private void expand(Entries entries, int begin, int end, long horizon) {
    int count = gather(entries, begin, end);
    fetch(count);
    for (int at = 0; at < count; at++) {
      expandedArcs += ends[at] - begins[at];
      pick(begins[at], ends[at], bases[at], horizon);
    }
    follow();
    if (++uncheckedChunks == CHUNKS_A_REPORT) {
      reportStates();
    }
  }

  /** Keeps the entries whose vertex has not become cheaper since. */
  private int gather(Entries entries, int begin, int end) {
    int count = 0;
    for (int at = begin; at < end; at++) {
      int vertex = entries.vertex(at);
      long cost = entries.cost(at);
      begins[count] = offsets[vertex];
      ends[count] = offsets[vertex + 1];
      bases[count] = cost;
      count += 1 - oneIfLess(costs[vertex], cost);
    }
    return count;
  }

  /** Java has no prefetch instruction, so this reads from each row. */
  private void fetch(int count) {
    long sum = 0;

    for (int at = 0; at < count; at++) {
      int begin = begins[at];
      int last = ends[at] - 1;
      if (begin <= last) {
        sum += targets[begin] + prices.get(begin) + prices.get(last);
      }
    }
    fetched = sum;
  }

  /** Picks from a row of any length, and follows the picked arcs whenever room runs out. */
  private void pick(int begin, int end, long base, long horizon) {
    int first = begin;
    while (end - first > MOST_PICKED - picked) {
      int stop = first + MOST_PICKED - picked;
      pickWithinRoom(first, stop, base, horizon);
      follow();
      first = stop;
    }
    pickWithinRoom(first, end, base, horizon);
  }

  /** Picks the arcs that end short of the horizon. */
  private void pickWithinRoom(int begin, int end, long base, long horizon) {
    int count = picked;
    for (int arc = begin; arc < end; arc++) {
      long cost = base + prices.get(arc);
      pickedArcs[count] = arc;
      pickedCosts[count] = cost;
      count += oneIfLess(cost, horizon);
    }
    picked = count;
  }

  /** Follows the picked arcs. */
  private void follow() {
    for (int at = 0; at < picked; at++) {
      heads[at] = targets[pickedArcs[at]];
    }
    for (int at = 0; at < picked; at++) {
      knownCosts[at] = costs[heads[at]];
    }
    int cheaper = 0;
    for (int at = 0; at < picked; at++) {
      long cost = pickedCosts[at];
      heads[cheaper] = heads[at];
      pickedCosts[cheaper] = cost;
      cheaper += oneIfLess(cost, knownCosts[at]);
    }
    for (int at = 0; at < cheaper; at++) {
      lower(heads[at], pickedCosts[at]);
    }
    picked = 0;
  }

  /** Follows the arcs of the settled vertices in a range, as far as the new horizon. */
  void push(int first, int end, long settledBelow, long horizon) {
    for (int vertex = first; vertex < end; vertex++) {
      if (isSettled(costs[vertex], settledBelow)) {
        pick(offsets[vertex], offsets[vertex + 1], costs[vertex], horizon);
      }
    }
    follow();
  }

  /** Gives each unreached vertex in a range the least cost that a settled one offers it. */
  void pull(Adjacency in, int first, int end, long settledBelow) {
    int[] inOffsets = in.offsets();
    int[] sources = in.targets();
    NarrowLongs inPrices = in.costs().orElseThrow().units();
    for (int vertex = first; vertex < end; vertex++) {
      if (costs[vertex] == CostLabels.UNREACHED) {
        long least = CostLabels.UNREACHED;
        for (int arc = inOffsets[vertex]; arc < inOffsets[vertex + 1]; arc++) {
          long base = costs[sources[arc]];
          least = Math.min(least, isSettled(base, settledBelow) ? base + inPrices.get(arc) : least);
        }
        lower(vertex, least);
      }
    }
  }

  /** Compares without a branch, which would be mispredicted half of the time. */
  private static int oneIfLess(long one, long other) {
    return (int) ((one - other) >>> 63);
  }

  private static boolean isSettled(long cost, long settledBelow) {
    return cost >= 0 && cost < settledBelow;
  }

  void lower(int vertex, long cost) {
    for (long known = costs[vertex];
        cost < known && cost <= bound;
        known = (long) COST.getVolatile(costs, vertex)) {
      if (COST.compareAndSet(costs, vertex, known, cost)) {
        unreported += known == CostLabels.UNREACHED ? 1 : 0;
        buckets.add(vertex, cost);
        return;
      }
    }
  }

  void reportStates() {
    budget.spend(unreported);
    unreported = 0;
    uncheckedChunks = 0;
  }
}
