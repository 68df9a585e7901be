package dev.breadth.kernel.collection;

import dev.breadth.domain.budget.Memory;
import dev.breadth.domain.failure.FaultException;
import dev.breadth.domain.failure.LimitException;
import dev.breadth.domain.failure.Shortage;

/** What the tables of visited states share: their hashing, their growth and their limits. */
public final class StateTables {
  /** Fibonacci hashing: the top bits of a product with this depend on all bits of the key. */
  public static final long GOLDEN = 0x9E3779B97F4A7C15L;

  private static final int MOST_STATES = 1 << 29;

  private StateTables() {}

  /** Checks that a table of so many states may take another. */
  public static void requireRoom(int states) {
    if (states >= MOST_STATES) {
      throw new LimitException(
          new Shortage.Capacity(), "this question holds at most " + MOST_STATES + " states");
    }
  }

  /** Checks that a full table of {@code capacity} states can double. */
  public static int doubled(int capacity, int bytesPerState) {
    requireRoom(capacity);
    Memory.reserve(2L * capacity * bytesPerState, "the table of visited states");
    return 2 * capacity;
  }

  /**
   * Returns {@code state}, or throws a {@link FaultException} if it breaks the bound that the rules
   * state.
   */
  public static long withinBound(long state, long bound) {
    if (state < 0 || state >= bound) {
      throw new FaultException(
          "stateBound() promises states from 0 to " + (bound - 1) + ", but one is " + state);
    }
    return state;
  }

  /** The length of an array of so many states of {@code width} words, if there can be one. */
  public static int lengthFor(long states, int width) {
    if (states * width > Memory.MAX_ARRAY_LENGTH) {
      throw new LimitException(
          new Shortage.Capacity(), "one table has no room for " + states + " states");
    }
    return (int) states * width;
  }
}
