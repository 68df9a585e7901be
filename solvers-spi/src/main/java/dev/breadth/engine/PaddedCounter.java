package dev.breadth.engine;

import java.util.concurrent.atomic.AtomicLongArray;

/** An atomic counter on a cache line of its own, which avoids false sharing. */
final class PaddedCounter {
  private static final int MIDDLE = 16;

  private final AtomicLongArray line = new AtomicLongArray(2 * MIDDLE);

  long get() {
    return line.get(MIDDLE);
  }

  /** Publishes all earlier writes too, but does not wait for them to drain. */
  void set(long count) {
    line.setRelease(MIDDLE, count);
  }

  /** Adds one, unless another thread has moved it on from {@code count}. */
  boolean advanceFrom(long count) {
    return line.compareAndSet(MIDDLE, count, count + 1);
  }
}
