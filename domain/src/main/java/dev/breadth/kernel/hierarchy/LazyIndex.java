package dev.breadth.kernel.hierarchy;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.budget.Limits;
import dev.breadth.domain.failure.LimitException;
import dev.breadth.domain.failure.Shortage;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Answers by plain searches at first, and builds an index once they have cost as much as it will.
 * So a few queries never wait for an index, and many take at most twice as long as if their number
 * had been known. Work is measured in states. Any number of threads may share it.
 */
public final class LazyIndex<T> {
  /** After so many queries, an index that has been slower than the searches is dropped. */
  private static final int TRIAL_QUERIES = 64;

  private final long firstPrice;
  private final long statePrice;
  private final Function<Budget, T> builder;
  private volatile @Nullable T index;

  /** Whether the index has passed its trial, so that nothing more needs counting. */
  private volatile boolean isSettled;

  /** The states at which to build; out of reach once a thread does so. */
  private long buildPrice;

  private long searches;
  private long searchStates;
  private long trials;
  private long trialStates;

  /**
   * Searches that have no index yet.
   *
   * @param buildPrice how many states a search reaches in the time that building takes
   * @param statePrice how many it reaches in the time that the index takes for one; 0 if the index
   *     always pays
   */
  public LazyIndex(long buildPrice, long statePrice, Function<Budget, T> builder) {
    this.firstPrice = buildPrice;
    this.buildPrice = buildPrice;
    this.statePrice = statePrice;
    this.builder = builder;
  }

  public boolean isInUse() {
    return index != null;
  }

  /** The index, if it is there, or if searches of so many states would pay for it. */
  public Optional<T> inPlaceOf(double states, Budget budget) {
    if (budget.limits().maxStates() != Limits.UNLIMITED) {
      return Optional.empty();
    }
    if (claimsBuild((long) states)) {
      build(budget);
    }
    return Optional.ofNullable(index);
  }

  /** Answers one query in either way. Both must give the same, and count states in the budget. */
  public <R> R answer(Budget budget, Function<T, R> byIndex, Supplier<R> bySearch) {
    // The index reaches fewer states, so a limit on them would stop some pairs and not others.
    if (budget.limits().maxStates() != Limits.UNLIMITED) {
      return bySearch.get();
    }
    T built = index;
    long statesBefore = budget.states();
    R answer = built == null ? bySearch.get() : unlessOutOfRoom(built, byIndex, bySearch);
    long states = budget.states() - statesBefore;
    if (isSettled) {
      return answer;
    }
    if (built != null) {
      countTrial(states);
    } else if (countSearch(states)) {
      build(budget);
    }
    return answer;
  }

  /** Each thread needs scratch space for the index, but has had enough for a search. */
  private static <T, R> R unlessOutOfRoom(T built, Function<T, R> byIndex, Supplier<R> bySearch) {
    try {
      return byIndex.apply(built);
    } catch (LimitException limit) {
      if (limit.shortage().orElse(null) instanceof Shortage.Heap) {
        return bySearch.get();
      }
      throw limit;
    }
  }

  private synchronized boolean countSearch(long states) {
    searches++;
    searchStates += states;
    return claimsBuild(0);
  }

  /** Tells whether this thread is now to build the index. */
  private synchronized boolean claimsBuild(long statesToCome) {
    if (statesToCome < buildPrice - searchStates) {
      return false;
    }
    buildPrice = Long.MAX_VALUE;
    return true;
  }

  private synchronized void countTrial(long states) {
    trialStates += states;
    if (++trials < TRIAL_QUERIES || index == null) {
      return;
    }
    isSettled = searches == 0 || statePrice * trialStates / trials <= searchStates / searches;
    if (!isSettled) {
      index = null;
      trials = 0;
      trialStates = 0;
      postpone();
    }
  }

  /** The query that pays has its answer already, so a lack of time or memory here harms none. */
  private void build(Budget budget) {
    // Half of the time that is left, since the query may have more to do.
    Limits limits =
        budget
            .limits()
            .timeout()
            .map(all -> Limits.NONE.withTimeout(halfOfRest(all, budget)))
            .orElse(Limits.NONE);
    try {
      index = builder.apply(limits.withThreads(budget.threads()).start(budget::isOver));
    } catch (LimitException | OutOfMemoryError notNow) {
      postpone();
    }
  }

  private static Duration halfOfRest(Duration all, Budget budget) {
    return Duration.ofNanos(
        Math.max(1, (TimeUnit.NANOSECONDS.convert(all) - budget.elapsedNanos()) / 2));
  }

  /** Later queries may differ, or find more room, so it tries again, but ever less often. */
  private synchronized void postpone() {
    buildPrice = 2 * Math.max(searchStates, firstPrice);
  }
}
