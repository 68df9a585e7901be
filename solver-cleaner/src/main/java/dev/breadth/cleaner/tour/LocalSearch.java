package dev.breadth.cleaner.tour;

import dev.breadth.domain.budget.Budget;
import dev.breadth.kernel.collection.IntList;
import java.util.SplittableRandom;

/**
 * Shortens a cycle by iterated 3-opt (Martin, Otto and Felten, 1991): kick it with a double bridge,
 * exchange edges until no exchange gains, and keep the result unless it is longer.
 *
 * <p>Nodes are named as by Lin and Kernighan (1973): an exchange drops t1-t2, t3-t4 and t5-t6, and
 * adds t2-t3, t4-t5 and t6-t1. Only nodes whose edges have changed are looked at again.
 */
final class LocalSearch {
  /**
   * So far below any gain that no exchange drops the closing edge, and no kick that did is kept.
   */
  private static final int CLOSING_COST = -8 * Legs.LONGEST;

  private static final int LONGEST_KICKED_PIECE = 30;
  private static final int KICKS_BETWEEN_CHECKS = 16;

  private final int size;
  private final int[] costs;
  private final int[][] nearest;
  private final Standing standing;
  private final Budget budget;
  private final SplittableRandom random = new SplittableRandom(1);
  private final IntList waiting = new IntList();
  private final boolean[] isWaiting;

  LocalSearch(Legs legs, int[][] nearest, Standing standing, Budget budget) {
    this.size = legs.nodes();
    this.costs = new int[size * size];
    this.nearest = nearest;
    this.standing = standing;
    this.budget = budget;
    this.isWaiting = new boolean[size];
    for (int from = 0; from < size; from++) {
      for (int to = 0; to < size; to++) {
        costs[from * size + to] = legs.isClosing(from, to) ? CLOSING_COST : legs.between(from, to);
      }
    }
  }

  /** Improves a ring in place, and offers each gain to the standing. */
  void improve(Ring ring, int kicks) {
    for (int node = 0; node < size; node++) {
      wake(node);
    }
    descend(ring);
    standing.offer(ring);
    Ring trial = ring.copy();
    for (int kick = 1; kick <= kicks && !standing.isSettled(); kick++) {
      long gain = kick(trial) + descend(trial);
      if (gain < 0) {
        trial.copyFrom(ring);
      } else {
        ring.copyFrom(trial);
      }
      if (gain > 0) {
        standing.offer(ring);
      }
      if (kick % KICKS_BETWEEN_CHECKS == 0) {
        budget.spend(KICKS_BETWEEN_CHECKS);
      }
    }
  }

  /** Turns three pieces in a row, B C D, into D C B, and returns the gain. */
  private long kick(Ring ring) {
    int longest = Math.min(LONGEST_KICKED_PIECE, (size - 2) / 3);
    int before = random.nextInt(size);
    int firstB = ring.after(before, 1);
    int lastB = ring.after(firstB, random.nextInt(longest));
    int firstC = ring.after(lastB, 1);
    int lastC = ring.after(firstC, random.nextInt(longest));
    int firstD = ring.after(lastC, 1);
    int lastD = ring.after(firstD, random.nextInt(longest));
    int after = ring.after(lastD, 1);
    return exchange(ring, before, firstB, lastD, after)
        + exchange(ring, before, lastD, firstD, lastC)
        + exchange(ring, lastD, lastC, firstC, lastB)
        + exchange(ring, lastC, lastB, firstB, after);
  }

  private long descend(Ring ring) {
    long total = 0;
    while (waiting.size() > 0) {
      int t1 = waiting.removeLast();
      isWaiting[t1] = false;
      long gain = improveAt(ring, t1, 1);
      total += gain > 0 ? gain : improveAt(ring, t1, -1);
    }
    return total;
  }

  /** Makes the first exchange that gains by dropping an edge of t1; returns 0 if there is none. */
  private long improveAt(Ring ring, int t1, int direction) {
    int t2 = ring.after(t1, direction);
    for (int t3 : nearest[t2]) {
      int open = cost(t1, t2) - cost(t2, t3);
      if (open <= 0) {
        break;
      }
      if (t3 != ring.after(t2, direction)) {
        long gain = tryReversal(ring, t1, t2, t3, direction, open);
        gain = gain > 0 ? gain : tryInsertion(ring, t1, t2, t3, direction, open);
        if (gain > 0) {
          return gain;
        }
      }
    }
    return 0;
  }

  /** The exchanges in which t4 comes before t3. */
  private long tryReversal(Ring ring, int t1, int t2, int t3, int direction, int open) {
    int t4 = ring.after(t3, -direction);
    int freed = open + cost(t3, t4);
    if (freed > cost(t4, t1)) {
      return exchange(ring, t1, t2, t4, t3);
    }
    for (int t5 : nearest[t4]) {
      if (freed <= cost(t4, t5)) {
        break;
      }
      int t6 = ring.after(t5, ring.passes(t2, t4, direction, t5) ? direction : -direction);
      if (t5 != t3 && t5 != t1 && freed - cost(t4, t5) + cost(t5, t6) > cost(t6, t1)) {
        return exchange(ring, t1, t2, t4, t3) + exchange(ring, t1, t4, t6, t5);
      }
    }
    return 0;
  }

  /** The exchanges in which t4 comes after t3, so that t2 to t3 is a loop that t5-t6 must open. */
  private long tryInsertion(Ring ring, int t1, int t2, int t3, int direction, int open) {
    int t4 = ring.after(t3, direction);
    int freed = open + cost(t3, t4);
    for (int t5 : nearest[t4]) {
      int left = freed - cost(t4, t5);
      if (left <= 0 || t4 == t1) {
        break;
      }
      if (t5 == t3 || !ring.passes(t2, t3, direction, t5)) {
        continue;
      }
      int t6 = ring.after(t5, direction);
      if (left + cost(t5, t6) > cost(t6, t1)) {
        return exchange(ring, t1, t2, t3, t4)
            + exchange(ring, t1, t3, t6, t5)
            + exchange(ring, t3, t5, t2, t4);
      }
      t6 = ring.after(t5, -direction);
      if (t5 != t2 && left + cost(t5, t6) > cost(t6, t1)) {
        return exchange(ring, t1, t2, t6, t5) + exchange(ring, t2, t5, t3, t4);
      }
    }
    return 0;
  }

  private long exchange(Ring ring, int a, int b, int c, int d) {
    ring.exchange(a, b, c, d);
    wake(a);
    wake(b);
    wake(c);
    wake(d);
    return (long) cost(a, b) + cost(c, d) - cost(a, c) - cost(b, d);
  }

  private void wake(int node) {
    if (!isWaiting[node]) {
      isWaiting[node] = true;
      waiting.add(node);
    }
  }

  private int cost(int from, int to) {
    return costs[from * size + to];
  }
}
