package dev.breadth.kernel.cost;

import dev.breadth.domain.budget.Budget;
import dev.breadth.kernel.parallel.Team;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Iterative deepening (Korf, "Depth-First Iterative-Deepening", 1985) from the open nodes of a
 * best-first search, which are its roots (Bu and Korf, "A*+IDA*", 2019). It needs no memory beyond
 * those, and threads share them out.
 *
 * <p>A round tries every route whose cost plus estimate stays within the {@code threshold}. {@code
 * totals[root]} is the least such sum that is left to try below a root. Where costs are finely
 * graded, the next sum would add only a few routes, so the threshold rises by a {@code stride} that
 * keeps the rounds growing. The first goal then need not be the cheapest, and the round goes on
 * below its cost.
 */
final class Deepening<S> {
  private static final long UNREACHED = CostLabels.UNREACHED;
  private static final int EXPANSIONS_PER_PAYMENT = 1 << 10;

  /** A round that is expected to be shorter is not worth waking threads for. */
  private static final int EXPANSIONS_WORTH_SHARING = 1 << 13;

  private static final int NO_ROOT = -1;

  private final BestFirst<S> top;
  private final Budget budget;
  private final int[] roots;
  private final long[] costs;
  private final long[] totals;
  private final List<Worker> workers = new ArrayList<>();
  private final AtomicInteger nextRoot = new AtomicInteger();
  private final AtomicLong expansions = new AtomicLong();

  /** The states below the roots on the cheapest routes so far, with their costs. */
  private final Map<S, Long> routeStates = new HashMap<>();

  private volatile long threshold;
  private volatile long best;
  private volatile boolean isStopped;
  private long lowerBound;
  private long stride = 1;
  private long expansionsBeforeRound;
  private long lastRound;

  /** No goal is nearer than {@code proven}. */
  Deepening(BestFirst<S> top, long proven, Budget budget) {
    this.top = top;
    this.budget = budget;
    this.roots = IntStream.range(0, top.size()).filter(top::isOpen).toArray();
    this.costs = Arrays.stream(roots).mapToLong(top::costOf).toArray();
    this.totals = new long[roots.length];
    Arrays.setAll(totals, root -> costs[root] + top.rules.estimateOf(top.state(roots[root])));
    this.best = top.best();
    this.lowerBound = Math.max(proven, top.lowerBound());
    this.threshold = Math.min(lowerBound, ceiling());
  }

  /**
   * Searches until it is done, which it says, or until it has made so many expansions in all. The
   * best-first search may go on between the calls.
   */
  boolean advance(long mostExpansions) {
    while (!isSettled()) {
      int members =
          lastRound < EXPANSIONS_WORTH_SHARING && inThisRound() < EXPANSIONS_WORTH_SHARING
              ? 1
              : budget.threads();
      long pause =
          members == budget.threads()
              ? mostExpansions
              : Math.min(mostExpansions, expansionsBeforeRound + EXPANSIONS_WORTH_SHARING);
      while (workers.size() < members) {
        workers.add(new Worker());
      }
      Team.run(members, (_, member) -> workers.get(member).work(pause));
      if (nextRoot.get() >= roots.length && workers.stream().allMatch(Worker::isIdle)) {
        if (!beginNextRound()) {
          break;
        }
      } else if (expansions.get() >= mostExpansions && !isSettled()) {
        return false;
      }
    }
    routeStates.forEach(top::label);
    return true;
  }

  private boolean isSettled() {
    return top.aim == BestFirst.Aim.COST && best <= lowerBound;
  }

  private long inThisRound() {
    return expansions.get() - expansionsBeforeRound;
  }

  /** The greatest total that is still of interest. */
  private long ceiling() {
    return Math.min(
        Math.min(top.bound, top.unit().most()), top.aim == BestFirst.Aim.COST ? best - 1 : best);
  }

  private boolean beginNextRound() {
    long least = Arrays.stream(totals).min().orElse(UNREACHED);
    if (least > ceiling()) {
      return false;
    }
    lowerBound = least;
    long round = inThisRound();
    if (round < 2 * lastRound) {
      stride = Math.min(2 * Math.max(stride, least - threshold), top.unit().most());
    } else if (round > 4 * lastRound) {
      stride = Math.max(1, stride / 2);
    }
    threshold = Math.min(Math.max(least, threshold + stride), ceiling());
    lastRound = round;
    expansionsBeforeRound = expansions.get();
    nextRoot.set(0);
    return true;
  }

  /** The least cost of a goal so far, or {@link CostLabels#UNREACHED}. */
  long best() {
    return best;
  }

  /** No goal is nearer than this. */
  long lowerBound() {
    return Math.min(best, lowerBound);
  }

  /**
   * Whether a route was left untried since its cost is too large to be exact. Ask when it is done.
   */
  boolean hasOverflowed() {
    return top.bound > top.unit().most()
        && Arrays.stream(totals).anyMatch(total -> total != UNREACHED);
  }

  private synchronized void takeGoal(DepthFirst<S> search, int root) {
    long cost = search.cost();
    search.forEachOnPath((state, soFar) -> top.rules.requireEstimateWithin(state, cost - soFar));
    if (cost < best) {
      top.requireEstimatesUpTo(roots[root], cost);
      routeStates.clear();
      best = cost;
      threshold = Math.min(threshold, ceiling());
    }
    if (cost == best && top.aim == BestFirst.Aim.ROUTES) {
      search.forEachOnPath((state, soFar) -> routeStates.merge(state, soFar, Math::min));
    }
  }

  private final class Worker {
    private @Nullable DepthFirst<S> search;
    private int root = NO_ROOT;

    boolean isIdle() {
      return root == NO_ROOT;
    }

    void work(long pause) {
      // Made by the thread that uses it, so that no two share a cache line.
      search = search == null ? new DepthFirst<>(top.rules) : search;
      try {
        while (!isStopped
            && !isSettled()
            && expansions.get() < pause
            && (!isIdle() || claimRoot(search))) {
          step(search);
        }
      } catch (RuntimeException | Error thrown) {
        isStopped = true;
        throw thrown;
      }
    }

    private boolean claimRoot(DepthFirst<S> idle) {
      for (int next = nextRoot.getAndIncrement();
          next < roots.length;
          next = nextRoot.getAndIncrement()) {
        if (totals[next] <= threshold) {
          root = next;
          idle.begin(top.state(top.parentOf(roots[root])), top.state(roots[root]), costs[root]);
          return true;
        }
      }
      return false;
    }

    private void step(DepthFirst<S> begun) {
      int made = begun.advance(threshold, EXPANSIONS_PER_PAYMENT);
      expansions.addAndGet(made);
      budget.spend(made);
      if (begun.isAtGoal()) {
        takeGoal(begun, root);
      } else if (begun.isDone()) {
        totals[root] = begun.leastLeftOut();
        root = NO_ROOT;
      }
    }
  }
}
