package dev.breadth.domain.budget;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/**
 * The bounds on one search. Depth and cost are part of the question, so reaching them gives an
 * exact answer; running out of time or states gives none.
 *
 * @param maxDepth the most moves to look ahead, that number included
 * @param maxCost the same for a search by cost
 */
public record Limits(
    long maxDepth,
    Optional<Duration> timeout,
    long maxStates,
    int threads,
    Optional<BigDecimal> maxCost) {
  /** The value of a depth or state limit that is not set. */
  public static final long UNLIMITED = Long.MAX_VALUE;

  /** No bounds, and all cores. */
  public static final Limits NONE =
      new Limits(
          UNLIMITED, Optional.empty(), UNLIMITED, Runtime.getRuntime().availableProcessors());

  public Limits {
    if (maxDepth < 0
        || (maxCost.isPresent() && maxCost.get().signum() < 0)
        || maxStates < 1
        || threads < 1) {
      throw new IllegalArgumentException(
          "depth and cost must be 0 or more; states and threads, 1 or more");
    }
  }

  /** Limits with no bound on the cost. */
  public Limits(long maxDepth, Optional<Duration> timeout, long maxStates, int threads) {
    this(maxDepth, timeout, maxStates, threads, Optional.empty());
  }

  public Limits withMaxCost(BigDecimal cost) {
    return new Limits(maxDepth, timeout, maxStates, threads, Optional.of(cost));
  }

  public Limits withMaxDepth(long moves) {
    return new Limits(moves, timeout, maxStates, threads, maxCost);
  }

  public Limits withTimeout(Duration time) {
    return new Limits(maxDepth, Optional.of(time), maxStates, threads, maxCost);
  }

  public Limits withMaxStates(long states) {
    return new Limits(maxDepth, timeout, states, threads, maxCost);
  }

  public Limits withThreads(int count) {
    return new Limits(maxDepth, timeout, maxStates, count, maxCost);
  }

  /** Starts the clock for one search. */
  public Budget start() {
    return new Budget(this, () -> false);
  }

  /** Starts the clock for one search, which gives up as soon as {@code cancelled} says so. */
  public Budget start(BooleanSupplier cancelled) {
    return new Budget(this, cancelled);
  }
}
