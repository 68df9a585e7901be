package dev.breadth.domain.budget;

import dev.breadth.domain.failure.LimitException;
import dev.breadth.domain.failure.Shortage;

/** Refuses an allocation that cannot fit, before the collector grinds away at it. */
public final class Memory {
  /** The longest array that every JVM allocates. */
  public static final int MAX_ARRAY_LENGTH = Integer.MAX_VALUE - 16;

  private static final long MEGABYTE = 1 << 20;

  private Memory() {}

  /**
   * Checks that the heap has room for {@code bytes} more.
   *
   * @param purpose what needs them, such as {@code "the table of visited states"}
   * @throws LimitException if it has not
   */
  public static void reserve(long bytes, String purpose) {
    if (bytes < MEGABYTE || bytes <= available()) {
      return;
    }
    if (bytes < heap()) {
      System.gc(); // What counts as used may be garbage.
    }
    long missing = bytes - available();
    if (missing > 0) {
      throw tooSmall(purpose + " needs " + bytes / MEGABYTE + " MB more", heap() + missing);
    }
  }

  /** What to report in place of an {@link OutOfMemoryError}. */
  public static LimitException exhausted() {
    return tooSmall("ran out of memory", heap());
  }

  /** The bytes that the heap has room for, not counting what a collection would free. */
  public static long available() {
    Runtime runtime = Runtime.getRuntime();
    return heap() - runtime.totalMemory() + runtime.freeMemory();
  }

  private static long heap() {
    return Runtime.getRuntime().maxMemory();
  }

  private static LimitException tooSmall(String cause, long needed) {
    return new LimitException(
        new Shortage.Heap(needed), cause + "; the heap holds " + heap() / MEGABYTE + " MB");
  }
}
