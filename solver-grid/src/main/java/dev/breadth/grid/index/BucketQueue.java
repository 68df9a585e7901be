package dev.breadth.grid.index;

import java.util.Arrays;

/**
 * A priority queue for keys that never fall below the last one taken (Dial, 1969). Among equal keys
 * the newest comes first, which makes a search dive for its goal.
 *
 * <p>A window of keys has a bucket each. Later keys wait in one more, until the window moves on.
 */
final class BucketQueue {
  private static final int WINDOW = Long.SIZE * Long.SIZE;
  private static final int NONE = -1;

  /** Triples of a node, its key and the next entry of its bucket. */
  private int[] entries = new int[3 * 256];

  private final int[] heads = new int[WINDOW];

  /** A bit for each bucket that holds entries, and a bit for each word of those that is not 0. */
  private final long[] filled = new long[Long.SIZE];

  private long filledWords;
  private int end;
  private int later = NONE;
  private int windowStart;

  /** Empties it, for keys from {@code leastKey} up. */
  void reset(int leastKey) {
    for (; filledWords != 0; filledWords &= filledWords - 1) {
      filled[Long.numberOfTrailingZeros(filledWords)] = 0;
    }
    end = 0;
    later = NONE;
    windowStart = leastKey;
  }

  boolean isEmpty() {
    return filledWords == 0 && later == NONE;
  }

  void add(int node, int key) {
    if (end == entries.length) {
      entries = Arrays.copyOf(entries, 2 * end);
    }
    entries[end] = node;
    entries[end + 1] = key;
    file(end, key - windowStart);
    end += 3;
  }

  /** The least key. It must not be empty. */
  int leastKey() {
    if (filledWords == 0) {
      moveWindow();
    }
    int word = Long.numberOfTrailingZeros(filledWords);
    return windowStart + word * Long.SIZE + Long.numberOfTrailingZeros(filled[word]);
  }

  /** Removes a node whose key is {@code leastKey}, as just returned by {@link #leastKey}. */
  int take(int leastKey) {
    int bucket = leastKey - windowStart;
    int entry = heads[bucket];
    heads[bucket] = entries[entry + 2];
    if (heads[bucket] == NONE) {
      filled[bucket >>> 6] &= ~(1L << bucket);
      if (filled[bucket >>> 6] == 0) {
        filledWords &= filledWords - 1;
      }
    }
    return entries[entry];
  }

  private void file(int entry, int bucket) {
    if (bucket >= WINDOW) {
      entries[entry + 2] = later;
      later = entry;
      return;
    }
    entries[entry + 2] = BitPlane.isSet(filled, bucket) ? heads[bucket] : NONE;
    heads[bucket] = entry;
    filled[bucket >>> 6] |= 1L << bucket;
    filledWords |= 1L << (bucket >>> 6);
  }

  private void moveWindow() {
    windowStart = Integer.MAX_VALUE;
    for (int entry = later; entry != NONE; entry = entries[entry + 2]) {
      windowStart = Math.min(windowStart, entries[entry + 1]);
    }
    int entry = later;
    later = NONE;
    while (entry != NONE) {
      int next = entries[entry + 2];
      file(entry, entries[entry + 1] - windowStart);
      entry = next;
    }
  }
}
