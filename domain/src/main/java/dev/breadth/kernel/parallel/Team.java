package dev.breadth.kernel.parallel;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Threads that run the same code side by side and meet at barriers. The caller is member 0.
 *
 * <p>A search of a road map has thousands of layers of a few microseconds each, so members spin at
 * a barrier, then yield in case the awaited one shares their core, and only then sleep. If one
 * member throws, the others stop at their next barrier and the caller gets that first exception.
 */
public final class Team {
  private static final int SPINS = 200;
  private static final int YIELDS = 4_000;
  private static final long NAP_NANOS = 50_000;
  private static final ExecutorService THREADS = Executors.newCachedThreadPool(Team::daemon);

  private final int size;
  private final AtomicInteger arrived = new AtomicInteger();
  private final AtomicInteger running;
  private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
  private volatile int round;

  /** The code of each member. */
  @FunctionalInterface
  public interface Work {
    void run(Team team, int member);
  }

  /** One of many independent tasks; {@code member} lets it pick its thread's scratch space. */
  @FunctionalInterface
  public interface Task {
    void run(int member, int index);
  }

  private Team(int size) {
    this.size = size;
    this.running = new AtomicInteger(size);
  }

  /** Runs {@code work} on {@code size} threads, and returns when all of them have finished. */
  public static void run(int size, Work work) {
    Team team = new Team(size);
    for (int member = 1; member < size; member++) {
      int helper = member;
      try {
        THREADS.execute(() -> team.runMember(work, helper));
      } catch (OutOfMemoryError noThread) {
        team.failure.compareAndSet(null, noThread);
        team.running.decrementAndGet();
      }
    }
    team.runMember(work, 0);
    for (int waited = 0; team.running.get() > 0; ) {
      waited = pause(waited);
    }
    team.rethrowFailure();
  }

  /** Runs tasks 0 to {@code count - 1}, each once, on at most {@code threads} threads. */
  public static void forEach(int threads, int count, Task task) {
    AtomicInteger next = new AtomicInteger();
    run(
        Math.max(1, Math.min(threads, count)),
        (team, member) -> {
          for (int index = next.getAndIncrement(); index < count; index = next.getAndIncrement()) {
            team.rethrowFailure();
            task.run(member, index);
          }
        });
  }

  public int size() {
    return size;
  }

  /**
   * Waits for all members; the last to arrive runs {@code action} before any goes on. What each
   * wrote before is then visible to all.
   */
  public void barrier(Runnable action) {
    int current = round;
    if (arrived.incrementAndGet() == size) {
      action.run();
      arrived.set(0);
      round = current + 1;
      return;
    }
    for (int waited = 0; round == current; ) {
      rethrowFailure();
      waited = pause(waited);
    }
  }

  private void runMember(Work work, int member) {
    try {
      work.run(this, member);
    } catch (Throwable thrown) {
      failure.compareAndSet(null, thrown);
    } finally {
      running.decrementAndGet();
    }
  }

  private void rethrowFailure() {
    Throwable thrown = failure.get();
    if (thrown instanceof Error error) {
      throw error;
    }
    if (thrown != null) {
      throw thrown instanceof RuntimeException unchecked
          ? unchecked
          : new IllegalStateException(thrown);
    }
  }

  @SuppressWarnings(
      "ThreadPriorityCheck") // With more threads than cores, the awaited one must run.
  private static int pause(int waited) {
    if (waited >= SPINS + YIELDS) {
      LockSupport.parkNanos(NAP_NANOS);
      return waited;
    }
    if (waited < SPINS) {
      Thread.onSpinWait();
    } else {
      Thread.yield();
    }
    return waited + 1;
  }

  private static Thread daemon(Runnable work) {
    Thread thread = new Thread(work, "breadth-team");
    thread.setDaemon(true);
    return thread;
  }
}
