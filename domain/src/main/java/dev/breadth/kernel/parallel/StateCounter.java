package dev.breadth.kernel.parallel;

import dev.breadth.domain.budget.Budget;

/**
 * Counts the states that one thread reaches, and reports them to the {@link Budget} in batches,
 * since each report is an atomic operation and may read the clock.
 */
public final class StateCounter {
  private static final int BATCH = 1024;

  private final Budget budget;
  private long unreported;

  public StateCounter(Budget budget) {
    this.budget = budget;
  }

  public void add(long states) {
    unreported += states;
    if (unreported >= BATCH) {
      flush();
    }
  }

  /** Reports the rest. Call it at the end of a search. */
  public void flush() {
    long states = unreported;
    unreported = 0;
    budget.spend(states);
  }
}
