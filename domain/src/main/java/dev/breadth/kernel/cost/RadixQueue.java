package dev.breadth.kernel.cost;

import dev.breadth.kernel.collection.IntList;
import dev.breadth.kernel.collection.StateTables;
import java.util.Arrays;

/**
 * A priority queue of nodes whose least key never falls: a radix heap (Ahuja and others, "Faster
 * Algorithms for the Shortest Path Problem", 1990). It only appends to lists and scans them, which
 * suits the processor's cache far better than a heap of millions does.
 *
 * <p>{@code ties} holds the nodes that have the least key, in the order added. Any other lies in
 * the bucket of the highest bit in which its key differs from the least. When the ties run out, the
 * lowest bucket holds the next key, and is dealt out anew.
 */
final class RadixQueue {
  private static final long[] EMPTY = {};

  private final IntList ties = new IntList();
  private int oldest;
  private long leastKey;

  /** Pairs of a key and a node. */
  private final long[][] buckets = new long[Long.SIZE][];

  private final int[] lengths = new int[Long.SIZE];
  private long bucketsInUse;

  RadixQueue() {
    Arrays.fill(buckets, EMPTY);
  }

  /** A key below the {@linkplain #leastKey least} counts as the least. */
  void add(int node, long key) {
    if (key <= leastKey) {
      ties.add(node);
      return;
    }
    int bucket = Long.SIZE - 1 - Long.numberOfLeadingZeros(key ^ leastKey);
    int length = lengths[bucket];
    if (length == buckets[bucket].length) {
      buckets[bucket] =
          Arrays.copyOf(
              buckets[bucket], 2 * StateTables.doubled(Math.max(2, length / 2), 2 * Long.BYTES));
    }
    buckets[bucket][length] = key;
    buckets[bucket][length + 1] = node;
    lengths[bucket] = length + 2;
    bucketsInUse |= 1L << bucket;
  }

  /** Whether there is a node to take. Call it before each taking, since it finds the least key. */
  boolean hasNext() {
    if (oldest < ties.size()) {
      return true;
    }
    if (bucketsInUse == 0) {
      return false;
    }
    ties.clear();
    oldest = 0;
    dealOut(Long.numberOfTrailingZeros(bucketsInUse));
    return true;
  }

  private void dealOut(int bucket) {
    long[] entries = buckets[bucket];
    int length = lengths[bucket];
    lengths[bucket] = 0;
    bucketsInUse &= ~(1L << bucket);
    leastKey = entries[0];
    for (int at = 2; at < length; at += 2) {
      leastKey = Math.min(leastKey, entries[at]);
    }
    for (int at = 0; at < length; at += 2) {
      add((int) entries[at + 1], entries[at]);
    }
  }

  long leastKey() {
    return leastKey;
  }

  /** Removes the node with the least key that was added first. */
  int takeOldest() {
    return ties.get(oldest++);
  }

  /** Removes the node with the least key that was added last. */
  int takeNewest() {
    return ties.removeLast();
  }
}
