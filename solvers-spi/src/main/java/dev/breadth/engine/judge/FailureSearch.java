package dev.breadth.engine.judge;

import dev.breadth.kernel.parallel.Team;
import dev.breadth.spi.input.Series;
import java.time.Duration;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/**
 * Tests inputs in parallel, and finds the earliest one that fails. A failure cancels the runs of
 * later inputs, and waits for those of earlier ones.
 */
final class FailureSearch<I> {
  private final ProgramChecker<I> checker;
  private final Series<Sample<I>> samples;
  private final Object source = new Object();
  private int taken;
  private volatile int failedAt = Integer.MAX_VALUE;
  private Optional<Failure<I>> failure = Optional.empty();
  private int slowestNumber = 1;
  private Duration slowestTime = Duration.ZERO;

  /**
   * How a search ended.
   *
   * @param cases how many inputs were tried, up to and with the one that failed
   */
  record End<I>(int cases, Optional<Failure<I>> failure, int slowestNumber, Duration slowestTime) {}

  private record Numbered<I>(int number, Sample<I> sample) {}

  FailureSearch(ProgramChecker<I> checker, Series<Sample<I>> samples) {
    this.checker = checker;
    this.samples = samples;
  }

  /**
   * Tries just the next input, alone. A program that always hangs then costs one time-out, and one
   * that builds itself on its first run does so undisturbed.
   */
  FailureSearch<I> openAlone() {
    tryNext(true);
    return this;
  }

  /** Tries the rest. Once the run is cancelled, no failure does not mean that all have passed. */
  End<I> finish(int workers) {
    Team.run(workers, (_, _) -> work(workers == 1));
    return new End<>(failure.isPresent() ? failedAt : taken, failure, slowestNumber, slowestTime);
  }

  private void work(boolean isAlone) {
    try {
      boolean hasMore = true;
      while (hasMore) {
        hasMore = tryNext(isAlone);
      }
    } catch (RuntimeException | Error thrown) {
      record(0, Optional.empty()); // Stops all other runs.
      throw thrown;
    }
  }

  private boolean tryNext(boolean isAlone) {
    Optional<Numbered<I>> next = take();
    if (next.isEmpty()) {
      return false;
    }
    int number = next.get().number();
    BooleanSupplier isUnwanted = () -> failedAt < number;
    Sample<I> sample = next.get().sample();
    Consumer<Duration> timeTaken = time -> noteTime(number, time);
    Optional<Failure<I>> found =
        isAlone
            ? checker.alone(sample, isUnwanted, timeTaken)
            : checker.amongOthers(sample, isUnwanted, timeTaken);
    if (found.isPresent()) {
      record(number, found);
    }
    return true;
  }

  private Optional<Numbered<I>> take() {
    synchronized (source) {
      return failedAt <= taken || checker.isCancelled()
          ? Optional.empty()
          : samples.next().map(sample -> new Numbered<>(++taken, sample));
    }
  }

  private synchronized void noteTime(int number, Duration time) {
    if (time.compareTo(slowestTime) > 0) {
      slowestNumber = number;
      slowestTime = time;
    }
  }

  private synchronized void record(int number, Optional<Failure<I>> found) {
    if (number < failedAt) {
      failedAt = number;
      failure = found;
    }
  }
}
