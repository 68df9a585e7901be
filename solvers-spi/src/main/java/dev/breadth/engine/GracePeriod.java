package dev.breadth.engine;

/**
 * The time that a solver gets to stop after its budget has run out. Only the thread that watches
 * the solver uses it.
 */
final class GracePeriod {
  static final long GRACE_NANOS = 400_000_000;

  private boolean isNoticed;
  private long noticedAtNanos;

  /** Polled: whether the budget has been over for longer than this period. */
  boolean hasExpired(boolean isOver) {
    if (isOver && !isNoticed) {
      noticedAtNanos = System.nanoTime();
    }
    isNoticed = isOver;
    return isOver && System.nanoTime() - noticedAtNanos > GRACE_NANOS;
  }
}
