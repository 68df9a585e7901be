package dev.breadth.domain.search;

import dev.breadth.domain.budget.Memory;
import dev.breadth.domain.failure.LimitException;

/** The growth rule that the open-addressing tables share. */
final class HashSlots {
  /** Fibonacci hashing: the top bits of a product with this depend on all bits of the key. */
  static final long GOLDEN = 0x9E3779B97F4A7C15L;

  private static final int MOST_STATES = 1 << 29;

  private HashSlots() {}

  /** Checks that a table of so many states may take another. */
  static void requireRoom(int states) {
    if (states >= MOST_STATES) {
      throw new LimitException(
          "this question holds at most " + MOST_STATES + " states; bound it with --max-depth");
    }
  }

  /** Checks that a full table of {@code capacity} states can double. */
  static int doubled(int capacity, int bytesPerState) {
    requireRoom(capacity);
    Memory.reserve(2L * capacity * bytesPerState, "the table of visited states");
    return 2 * capacity;
  }
}
