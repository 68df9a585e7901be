package dev.breadth.engine;

/**
 * Tells a solver that is about to stop from one that never will. For the thread that watches it.
 */
final class Overrun {
  static final long GRACE_NANOS = 400_000_000;

  private boolean isNoticed;
  private long noticedAtNanos;

  /** Polled: whether the budget has been over for longer than the grace. */
  boolean isHopeless(boolean isOver) {
    if (isOver && !isNoticed) {
      noticedAtNanos = System.nanoTime();
    }
    isNoticed = isOver;
    return isOver && System.nanoTime() - noticedAtNanos > GRACE_NANOS;
  }
}
