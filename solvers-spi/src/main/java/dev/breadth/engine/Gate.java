package dev.breadth.engine;

import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/**
 * Where the threads of a pipeline wait for each other. A thread naps before it sleeps, and only a
 * sleeper needs waking: under load, work is handed over in bulk and with no system call.
 */
final class Gate {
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
