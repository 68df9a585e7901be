package dev.breadth.engine;

import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/**
 * How the threads of {@link InOrder} wait for each other. A thread parks briefly before it blocks,
 * and only a blocked one needs a signal. So under load, handing over work takes no system call.
 */
final class Backoff {
  private static final long SHORT_PARK_NANOS = 30_000;
  private static final long LONG_PARK_NANOS = 1_000_000;
  private static final long SLEEP_MILLIS = 50;

  private volatile boolean hasSleeper;
  private volatile boolean isBusy;

  /**
   * A busy pipeline parks longer, to wake less often. An idle one may have a client that waits for
   * each answer.
   */
  void setBusy(boolean busy) {
    isBusy = busy;
  }

  /** Parks for a moment, and says whether {@code ready} holds after it. */
  boolean parkBriefly(BooleanSupplier ready) {
    LockSupport.parkNanos(isBusy ? LONG_PARK_NANOS : SHORT_PARK_NANOS);
    return ready.getAsBoolean();
  }

  /** Sleeps until a signal, or for a moment at most, since a signal may just miss it. */
  @SuppressWarnings("WaitNotInLoop") // Callers loop.
  synchronized void sleep(BooleanSupplier ready) {
    hasSleeper = true;
    try {
      if (!ready.getAsBoolean()) {
        wait(SLEEP_MILLIS);
      }
    } catch (InterruptedException interrupted) {
      // Meant for a job that has ended by now; the pipeline stops by its own flags.
    }
  }

  void await(BooleanSupplier ready) {
    while (!ready.getAsBoolean() && !parkBriefly(ready)) {
      sleep(ready);
    }
  }

  /** Call after changing anything that a thread may be waiting for. */
  void signal() {
    if (hasSleeper) {
      synchronized (this) {
        hasSleeper = false;
        notifyAll();
      }
    }
  }
}
