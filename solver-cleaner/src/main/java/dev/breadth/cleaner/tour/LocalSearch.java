package dev.breadth.cleaner.tour;

import dev.breadth.domain.budget.Budget;
import dev.breadth.kernel.collection.IntList;
import java.util.SplittableRandom;

/**
 * Shortens a cycle by iterated 3-opt (Martin, Otto and Felten, 1991): kick it with a double bridge,
 * exchange edges until no exchange gains, and keep the result unless it is longer.
 *
 * <p>Nodes are named as by Lin and Kernighan (1973): an exchange drops t1-t2, t3-t4 and t5-t6, and
 * adds t2-t3, t4-t5 and t6-t1. Only {@code active} nodes, whose edges have changed, are looked at
 * again (don't-look bits).
 */
final class LocalSearch {
  /** The closing edge costs so little that no exchange or kick that drops it can gain. */
  private static final int CLOSING_COST = -8 * Legs.LONGEST;

  private static final int LONGEST_KICKED_PIECE = 30;
  private static final int KICKS_BETWEEN_CHECKS = 16;

  private final int size;
  private final int[] costs;
  private final int[][] nearest;
  private final Incumbent incumbent;
  private final Budget budget;
  private final SplittableRandom random = new SplittableRandom(1);
  private final IntList active = new IntList();
  private final boolean[] isActive;

  LocalSearch(Legs legs, int[][] nearest, Incumbent incumbent, Budget budget) {
    this.size = legs.nodes();
    this.costs = new int[size * size];
    this.nearest = nearest;
    this.incumbent = incumbent;
    this.budget = budget;
    this.isActive = new boolean[size];
    for (int from = 0; from < size; from++) {
      for (int to = 0; to < size; to++) {
        costs[from * size + to] = legs.isClosing(from, to) ? CLOSING_COST : legs.between(from, to);
      }
    }
  }

  /** Improves a tour in place, and offers each gain to the incumbent. */
  void improve(ArrayTour tour, int kicks) {
    for (int node = 0; node < size; node++) {
      activate(node);
    }
    descend(tour);
    incumbent.offer(tour);
    ArrayTour trial = tour.copy();
    for (int kick = 1; kick <= kicks && !incumbent.isSettled(); kick++) {
      long gain = kick(trial) + descend(trial);
      if (gain < 0) {
        trial.copyFrom(tour);
      } else {
        tour.copyFrom(trial);
      }
      if (gain > 0) {
        incumbent.offer(tour);
      }
      if (kick % KICKS_BETWEEN_CHECKS == 0) {
        budget.spend(KICKS_BETWEEN_CHECKS);
      }
    }
  }

  /** Turns three pieces in a row, B C D, into D C B, and returns the gain. */
  private long kick(ArrayTour tour) {
    int longest = Math.min(LONGEST_KICKED_PIECE, (size - 2) / 3);
    int before = random.nextInt(size);
    int firstB = tour.after(before, 1);
    int lastB = tour.after(firstB, random.nextInt(longest));
    int firstC = tour.after(lastB, 1);
    int lastC = tour.after(firstC, random.nextInt(longest));
    int firstD = tour.after(lastC, 1);
    int lastD = tour.after(firstD, random.nextInt(longest));
    int after = tour.after(lastD, 1);
    return exchange(tour, before, firstB, lastD, after)
        + exchange(tour, before, lastD, firstD, lastC)
        + exchange(tour, lastD, lastC, firstC, lastB)
        + exchange(tour, lastC, lastB, firstB, after);
  }

  private long descend(ArrayTour tour) {
    long total = 0;
    while (active.size() > 0) {
      int t1 = active.removeLast();
      isActive[t1] = false;
      long gain = improveAt(tour, t1, 1);
      total += gain > 0 ? gain : improveAt(tour, t1, -1);
    }
    return total;
  }

  /** Makes the first exchange that gains by dropping an edge of t1; returns 0 if there is none. */
  private long improveAt(ArrayTour tour, int t1, int direction) {
    int t2 = tour.after(t1, direction);
    for (int t3 : nearest[t2]) {
      int open = cost(t1, t2) - cost(t2, t3);
      if (open <= 0) {
        break;
      }
      if (t3 != tour.after(t2, direction)) {
        long gain = tryReversal(tour, t1, t2, t3, direction, open);
        gain = gain > 0 ? gain : tryInsertion(tour, t1, t2, t3, direction, open);
        if (gain > 0) {
          return gain;
        }
      }
    }
    return 0;
  }

  /** The exchanges in which t4 comes before t3. */
  private long tryReversal(ArrayTour tour, int t1, int t2, int t3, int direction, int open) {
    int t4 = tour.after(t3, -direction);
    int freed = open + cost(t3, t4);
    if (freed > cost(t4, t1)) {
      return exchange(tour, t1, t2, t4, t3);
    }
    for (int t5 : nearest[t4]) {
      if (freed <= cost(t4, t5)) {
        break;
      }
      int t6 = tour.after(t5, tour.passes(t2, t4, direction, t5) ? direction : -direction);
      if (t5 != t3 && t5 != t1 && freed - cost(t4, t5) + cost(t5, t6) > cost(t6, t1)) {
        return exchange(tour, t1, t2, t4, t3) + exchange(tour, t1, t4, t6, t5);
      }
    }
    return 0;
  }

  /** The exchanges in which t4 comes after t3, so that t2 to t3 is a loop that t5-t6 must open. */
  private long tryInsertion(ArrayTour tour, int t1, int t2, int t3, int direction, int open) {
    int t4 = tour.after(t3, direction);
    int freed = open + cost(t3, t4);
    for (int t5 : nearest[t4]) {
      int left = freed - cost(t4, t5);
      if (left <= 0 || t4 == t1) {
        break;
      }
      if (t5 == t3 || !tour.passes(t2, t3, direction, t5)) {
        continue;
      }
      int t6 = tour.after(t5, direction);
      if (left + cost(t5, t6) > cost(t6, t1)) {
        return exchange(tour, t1, t2, t3, t4)
            + exchange(tour, t1, t3, t6, t5)
            + exchange(tour, t3, t5, t2, t4);
      }
      t6 = tour.after(t5, -direction);
      if (t5 != t2 && left + cost(t5, t6) > cost(t6, t1)) {
        return exchange(tour, t1, t2, t6, t5) + exchange(tour, t2, t5, t3, t4);
      }
    }
    return 0;
  }

  private long exchange(ArrayTour tour, int a, int b, int c, int d) {
    tour.exchange(a, b, c, d);
    activate(a);
    activate(b);
    activate(c);
    activate(d);
    return (long) cost(a, b) + cost(c, d) - cost(a, c) - cost(b, d);
  }

  private void activate(int node) {
    if (!isActive[node]) {
      isActive[node] = true;
      active.add(node);
    }
  }

  private int cost(int from, int to) {
    return costs[from * size + to];
  }
}
