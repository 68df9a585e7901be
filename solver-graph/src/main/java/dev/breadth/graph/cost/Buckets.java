package dev.breadth.graph.cost;

import dev.breadth.kernel.cost.CostQueue;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * One thread's buckets of waiting vertices. Bucket {@code b} holds the costs whose upper bits are
 * {@code b}. The next few buckets lie in a ring, and the rare vertex beyond them waits in a heap,
 * so one costly arc does not call for a million buckets.
 */
final class Buckets {
  static final long NONE = Long.MAX_VALUE;

  private static final int RING = 1 << 10;

  private final int widthBits;
  private final @Nullable Entries[] ring = new Entries[RING];
  private final CostQueue beyond = new CostQueue();

  /** Lists that have been emptied. Using them again keeps them in the cache. */
  private final Deque<Entries> spare = new ArrayDeque<>();

  /** The first bucket of the ring. No cost below it is added. */
  private long first;

  private int filledBuckets;

  Buckets(int widthBits) {
    this.widthBits = widthBits;
  }

  void add(int vertex, long cost) {
    long bucket = cost >>> widthBits;
    Entries entries = bucket - first < RING ? ring[(int) bucket & (RING - 1)] : null;
    if (entries == null) {
      addElsewhere(vertex, cost);
    } else {
      entries.add(vertex, cost);
    }
  }

  private void addElsewhere(int vertex, long cost) {
    long bucket = cost >>> widthBits;
    if (bucket - first >= RING) {
      beyond.add(vertex, cost, 0);
      return;
    }
    Entries entries = spare.isEmpty() ? new Entries() : spare.pop();
    entries.add(vertex, cost);
    ring[(int) bucket & (RING - 1)] = entries;
    filledBuckets++;
  }

  /** The lowest bucket that holds a vertex, or {@link #NONE}. */
  long lowest() {
    if (filledBuckets == 0) {
      return beyond.isEmpty() ? NONE : beyond.leastCost() >>> widthBits;
    }
    long bucket = first;
    while (size(bucket) == 0) {
      bucket++;
    }
    return bucket;
  }

  /** The size of a bucket that lies in the ring. */
  int size(long bucket) {
    Entries entries = ring[(int) bucket & (RING - 1)];
    return entries == null ? 0 : entries.size();
  }

  /**
   * Takes out a bucket that no filled one lies below, in exchange for a list that is no longer
   * needed.
   */
  Entries take(long bucket, Entries spent) {
    first = bucket;
    while (!beyond.isEmpty() && (beyond.leastCost() >>> widthBits) - first < RING) {
      long cost = beyond.leastCost();
      add(beyond.take(), cost);
    }
    spent.clear();
    Entries entries = ring[(int) bucket & (RING - 1)];
    if (entries == null) {
      return spent;
    }
    ring[(int) bucket & (RING - 1)] = null;
    filledBuckets--;
    spare.push(spent);
    return entries;
  }
}
