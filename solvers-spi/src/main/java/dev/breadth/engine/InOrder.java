package dev.breadth.engine;

import static java.util.Objects.requireNonNull;

import dev.breadth.spi.input.Series;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Runs jobs side by side and delivers their results in order, in constant memory.
 *
 * <p>One thread reads jobs into a ring, workers claim them, and the caller's thread delivers; so
 * {@code delivered <= claimed <= read}. The first two run at most {@code window} jobs ahead of
 * delivery, which is about 50 ms of work: thousands of tiny results, but only a few huge ones.
 */
final class InOrder<R> {
  static final int RING = 1 << 13;
  private static final int LEAST_WINDOW_PER_WORKER = 4;
  private static final long WINDOW_NANOS = 50_000_000;
  private static final long MEASURING_NANOS = 5_000_000;
  private static final int BUSY_STREAK = 3;

  private static final class Slot<R> {
    final Job<R> job;
    volatile @Nullable R result;
    volatile boolean isAbandoned;
    @Nullable Thread worker;

    Slot(Job<R> job) {
      this.job = job;
    }
  }

  private final AtomicReferenceArray<@Nullable Slot<R>> ring = new AtomicReferenceArray<>(RING);
  private final Backoff backoff = new Backoff();
  private final PaddedCounter read = new PaddedCounter();
  private final PaddedCounter claimed = new PaddedCounter();
  private final PaddedCounter delivered = new PaddedCounter();
  private final int leastWindow;
  private final BooleanSupplier cancelled;
  private volatile int window;
  private volatile boolean isAllRead;
  private volatile boolean isClosed;
  private volatile boolean isPaused;
  private volatile @Nullable Throwable crash;
  private long measuredAtNanos = System.nanoTime();
  private long measuredCount;

  private InOrder(int workers, BooleanSupplier cancelled) {
    this.leastWindow = Math.min(RING, LEAST_WINDOW_PER_WORKER * workers);
    this.window = leastWindow;
    this.cancelled = cancelled;
  }

  /**
   * Runs all jobs, or once cancelled, just those under way.
   *
   * @param onIdle runs when the next result keeps the caller waiting
   */
  static <R> void run(
      Series<Job<R>> jobs,
      int workers,
      BooleanSupplier cancelled,
      Consumer<R> deliver,
      Runnable onIdle) {
    InOrder<R> pipeline = new InOrder<>(workers, cancelled);
    try {
      pipeline.start(() -> pipeline.readAll(jobs));
      for (int worker = 0; worker < workers; worker++) {
        pipeline.start(pipeline::work);
      }
      pipeline.deliverAll(deliver, onIdle);
    } finally {
      pipeline.isClosed = true;
      pipeline.backoff.signal();
    }
  }

  private void start(Runnable part) {
    Thread thread = new Thread(part, "breadth-pipeline");
    thread.setDaemon(
        true); // An abandoned job, or a read of a terminal, must not keep the process alive.
    thread.setUncaughtExceptionHandler((_, thrown) -> crash = thrown);
    thread.start();
  }

  private void readAll(Series<Job<R>> jobs) {
    BooleanSupplier hasRoom = () -> isClosed || read.get() - delivered.get() < window;
    try (jobs) {
      for (long count = 0, end = 0; !isClosed; ) {
        Optional<Job<R>> job = jobs.next();
        if (job.isEmpty()) {
          break;
        }
        ring.setPlain(position(count), new Slot<>(job.get()));
        read.set(++count);
        backoff.signal();
        if (count >= end) {
          backoff.await(hasRoom);
          end = delivered.get() + window;
        }
      }
    }
    isAllRead = true;
    backoff.signal();
  }

  private void work() {
    BooleanSupplier hasNews = () -> isClosed || (claimed.get() < claimableEnd() && !isOnHold());
    int knownWindow = 0;
    for (long end = 0; !isClosed; ) {
      long next = claimed.get();
      // The others' cursors are read seldom, since each reading moves a cache line between cores.
      if (next >= end || window != knownWindow || isOnHold()) {
        backoff.await(hasNews);
        knownWindow = window;
        end = claimableEnd();
      } else if (claimed.advanceFrom(next)) {
        Slot<R> slot = slot(next);
        execute(slot);
        if (slot.isAbandoned) {
          return; // Another worker has taken this one's place.
        }
      }
    }
  }

  private void execute(Slot<R> slot) {
    slot.worker = Thread.currentThread();
    slot.result = slot.job.run();
    backoff.signal();
  }

  private long claimableEnd() {
    return Math.min(read.get(), delivered.get() + window);
  }

  private boolean isOnHold() {
    return isPaused || cancelled.getAsBoolean();
  }

  private void deliverAll(Consumer<R> deliver, Runnable onIdle) {
    BooleanSupplier hasNews =
        () ->
            isFinished() || (delivered.get() < read.get() && slot(delivered.get()).result != null);
    int streak = 0;
    for (long count = 0, end = 0; ; ) {
      end = count < end ? end : read.get();
      R result = count < end ? slot(count).result : null;
      if (result == null) {
        if (isFinished()) {
          return;
        }
        backoff.setBusy(streak >= BUSY_STREAK);
        streak = 0;
        waitForHead(hasNews, onIdle);
        continue;
      }
      if (isPaused) {
        isPaused = false;
      } else if (slot(count).job.needsRerunAlone(result)) {
        rerunAlone(slot(count));
        continue;
      }
      deliver.accept(result);
      ring.setPlain(position(count), null);
      delivered.set(++count);
      if (streak++ % 64 == 0) {
        adaptWindow();
      }
      backoff.signal();
    }
  }

  private void rerunAlone(Slot<R> head) {
    isPaused = true;
    for (long index = delivered.get() + 1; index < claimed.get(); index++) {
      Slot<R> other = slot(index);
      while (other.result == null) {
        backoff.sleep(() -> other.result != null);
        watch(other);
      }
    }
    head.job.beforeRerun();
    head.result = null;
    start(() -> execute(head));
  }

  private boolean isFinished() {
    return (isAllRead && delivered.get() == read.get())
        || (cancelled.getAsBoolean() && delivered.get() == claimed.get());
  }

  private void waitForHead(BooleanSupplier hasNews, Runnable onIdle) {
    if (delivered.get() < read.get() && backoff.parkBriefly(hasNews)) {
      return;
    }
    onIdle.run();
    if (!backoff.parkBriefly(hasNews)) {
      backoff.sleep(hasNews);
    }
    rethrowCrash();
    if (delivered.get() < claimed.get()) {
      watch(slot(delivered.get()));
    }
  }

  private void rethrowCrash() {
    Throwable thrown = crash;
    if (thrown != null) {
      throw Failures.of(thrown, "the run");
    }
  }

  /** Java cannot stop a thread, so an overdue job is left to itself and a new worker takes over. */
  private void watch(Slot<R> slot) {
    rethrowCrash();
    Optional<R> substitute = slot.result == null ? slot.job.overdue() : Optional.empty();
    if (substitute.isPresent()) {
      slot.isAbandoned = true;
      slot.result = substitute.get();
      Optional.ofNullable(slot.worker).ifPresent(Thread::interrupt);
      start(this::work);
    }
  }

  private void adaptWindow() {
    long now = System.nanoTime();
    if (now - measuredAtNanos >= MEASURING_NANOS) {
      long perWindow = (delivered.get() - measuredCount) * WINDOW_NANOS / (now - measuredAtNanos);
      window = (int) Math.max(leastWindow, Math.min(RING, perWindow));
      measuredAtNanos = now;
      measuredCount = delivered.get();
    }
  }

  private Slot<R> slot(long index) {
    return requireNonNull(ring.getPlain(position(index)));
  }

  private static int position(long index) {
    return (int) index & (RING - 1);
  }
}
