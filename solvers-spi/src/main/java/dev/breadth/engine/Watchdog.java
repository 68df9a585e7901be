package dev.breadth.engine;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Runs one job on a new thread, and waits until it ends or is overdue. */
final class Watchdog {
  private static final long POLL_MILLIS = 50;

  private Watchdog() {}

  static <R> R run(Job<R> job) {
    FutureTask<R> task = new FutureTask<>(job::run);
    Thread worker = new Thread(task, "breadth-job");
    worker.setDaemon(true); // Java cannot stop a thread, so an overdue job is left running.
    worker.start();
    while (true) {
      try {
        return task.get(POLL_MILLIS, TimeUnit.MILLISECONDS);
      } catch (ExecutionException crashed) {
        throw Failures.of(requireNonNull(crashed.getCause()), "the run");
      } catch (TimeoutException | InterruptedException stillRunning) {
        Optional<R> substitute = job.overdue();
        if (substitute.isPresent()) {
          task.cancel(/* mayInterruptIfRunning= */ true);
          return substitute.get();
        }
      }
    }
  }
}
