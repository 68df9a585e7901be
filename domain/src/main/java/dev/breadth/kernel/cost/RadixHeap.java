package dev.breadth.kernel.cost;

import dev.breadth.kernel.collection.StateTables;
import java.util.Arrays;

/**
 * A priority queue whose keys never fall below the last one taken: the radix heap of Ahuja,
 * Mehlhorn, Orlin and Tarjan ("Faster algorithms for the shortest path problem", 1990), with digits
 * of six bits. Equal keys keep the order in which they were added.
 *
 * <p>An item's level is the highest digit in which its key differs from {@code least}, and its
 * bucket there is that digit. So a bucket of level 0 holds one key, and small whole costs seldom
 * leave that level. When it runs empty, the first bucket of a higher level is spread over those
 * below. {@code filled[level]} has a bit for each bucket that holds something.
 */
public final class RadixHeap {
  private static final int DIGIT_BITS = 6;
  private static final int DIGIT_MASK = Long.SIZE - 1;
  private static final int LEVELS = 11;
  private static final long[] UNUSED = {};

  /** Each holds pairs of a key and an item. */
  private final long[][] buckets = new long[LEVELS * Long.SIZE][];

  private final int[] lengths = new int[buckets.length];
  private final long[] filled = new long[LEVELS];
  private long least;
  private int size;

  /** Where the items of the least key begin in their bucket. */
  private int oldest;

  public RadixHeap() {
    Arrays.fill(buckets, UNUSED);
  }

  public boolean isEmpty() {
    return size == 0;
  }

  public int size() {
    return size;
  }

  public void add(long key, long item) {
    place(key, item);
    size++;
  }

  private void place(long key, long item) {
    long difference = key ^ least;
    int level =
        difference <= DIGIT_MASK
            ? 0
            : (Long.SIZE - 1 - Long.numberOfLeadingZeros(difference)) / DIGIT_BITS;
    int digit = (int) (key >>> (level * DIGIT_BITS)) & DIGIT_MASK;
    int bucket = level * Long.SIZE + digit;
    int length = lengths[bucket];
    long[] entries = length < buckets[bucket].length ? buckets[bucket] : grown(bucket);
    entries[length] = key;
    entries[length + 1] = item;
    lengths[bucket] = length + 2;
    filled[level] |= 1L << digit;
  }

  private long[] grown(int bucket) {
    buckets[bucket] =
        Arrays.copyOf(
            buckets[bucket], StateTables.doubled(Math.max(16, lengths[bucket]), Long.BYTES));
    return buckets[bucket];
  }

  /** The least key, below which none may be added from now on. The heap must not be empty. */
  public long leastKey() {
    if (filled[0] == 0) {
      spreadFirstBucket();
    }
    least = (least & ~DIGIT_MASK) | Long.numberOfTrailingZeros(filled[0]);
    return least;
  }

  /** Whether any item is left that has the last {@link #leastKey}. */
  public boolean hasLeastKey() {
    return lengths[(int) least & DIGIT_MASK] > 0;
  }

  /** Removes the newest item that has the last {@link #leastKey}. */
  public long take() {
    int bucket = (int) least & DIGIT_MASK;
    lengths[bucket] -= 2;
    return taken(bucket, lengths[bucket]);
  }

  /** Removes the oldest such item. */
  long takeOldest() {
    oldest += 2;
    return taken((int) least & DIGIT_MASK, oldest - 2);
  }

  private long taken(int bucket, int at) {
    if (lengths[bucket] == oldest) {
      filled[0] &= ~(1L << bucket);
      lengths[bucket] = 0;
      oldest = 0;
    }
    size--;
    return buckets[bucket][at + 1];
  }

  private void spreadFirstBucket() {
    int level = 1;
    while (filled[level] == 0) {
      level++;
    }
    int bucket = level * Long.SIZE + Long.numberOfTrailingZeros(filled[level]);
    long[] entries = buckets[bucket];
    int length = lengths[bucket];
    lengths[bucket] = 0;
    filled[level] &= filled[level] - 1;
    least = Long.MAX_VALUE;
    for (int at = 0; at < length; at += 2) {
      least = Math.min(least, entries[at]);
    }
    for (int at = 0; at < length; at += 2) {
      place(entries[at], entries[at + 1]);
    }
  }

  public void clear() {
    for (int level = 0; level < LEVELS; level++) {
      for (; filled[level] != 0; filled[level] &= filled[level] - 1) {
        lengths[level * Long.SIZE + Long.numberOfTrailingZeros(filled[level])] = 0;
      }
    }
    least = 0;
    oldest = 0;
    size = 0;
  }
}
