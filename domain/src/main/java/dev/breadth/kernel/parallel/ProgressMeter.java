package dev.breadth.kernel.parallel;

import dev.breadth.domain.budget.Budget;

/**
 * Counts the finished parts of a long search, from any thread, and says how long the rest will
 * take.
 */
public final class ProgressMeter {
  private static final long REMARK_NANOS = 200_000_000;

  private final Budget budget;
  private final double total;
  private final long beganNanos;
  private long remarkedNanos;
  private double done;

  public ProgressMeter(Budget budget, double total) {
    this.budget = budget;
    this.total = total;
    this.beganNanos = budget.elapsedNanos();
    this.remarkedNanos = beganNanos;
  }

  public synchronized void advance(double parts) {
    done += parts;
    long now = budget.elapsedNanos();
    if (now - remarkedNanos >= REMARK_NANOS) {
      remarkedNanos = now;
      budget.remark(describe(done / total, now - beganNanos));
    }
  }

  /** Such as {@code 25%, 1:30 to go}. */
  static String describe(double share, long nanos) {
    long seconds = Math.round(nanos / 1e9 * (1 - share) / share);
    return (int) (100 * share)
        + "%, "
        + seconds / 60
        + (seconds % 60 < 10 ? ":0" : ":")
        + seconds % 60
        + " to go";
  }
}
