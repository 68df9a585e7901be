package dev.breadth.engine;

import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/**
 * How the threads of {@link InOrder} wait for each other. A thread parks briefly before it blocks,
 * and only a blocked one needs a signal. So under load, handing over work takes no system call.
 */
final class Backoff {
  private static final long SHORT_NAP_NANOS = 30_000;
  private static final long LONG_NAP_NANOS = 1_000_000;
  private static final long SLEEP_MILLIS = 50;

  private volatile boolean hasSleeper;
  private volatile boolean isBusy;

  /** Long naps suit a flood of work; short ones, a client that waits for each answer. */
  void setBusy(boolean busy) {
    isBusy = busy;
  }

  /** Naps, and says whether {@code ready} holds after it. */
  boolean nap(BooleanSupplier ready) {
    LockSupport.parkNanos(isBusy ? LONG_NAP_NANOS : SHORT_NAP_NANOS);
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
    while (!ready.getAsBoolean() && !nap(ready)) {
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
