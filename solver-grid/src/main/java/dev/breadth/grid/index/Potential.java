package dev.breadth.grid.index;

import dev.breadth.kernel.collection.IntList;
import java.util.Arrays;

/**
 * A potential for each core node that falls from one query's start to its target: half the
 * difference between the estimated steps to the two (Ikeda and others, 1994).
 *
 * <p>Along a link it changes by no more than the link's length. The search's answer rests on that
 * alone; how good the estimates are only decides its speed.
 */
final class Potential {
  private static final int ACTIVE = 4;

  private final int[] facts;
  private final int stride;
  private final boolean diagonals;

  /** The facts that the two ends would have as core nodes. */
  private final int[] start = new int[Landmarks.FACTS];

  private final int[] target = new int[Landmarks.FACTS];

  /** The facts of the landmarks that tell the two ends apart best. */
  private final int[] active = new int[ACTIVE];

  Potential(Landmarks landmarks, int stride, boolean diagonals) {
    this.facts = landmarks.facts();
    this.stride = stride;
    this.diagonals = diagonals;
  }

  void aim(int from, IntList exits, int to, IntList entrances) {
    describe(from, exits, start);
    describe(to, entrances, target);
    long taken = 0;
    for (int slot = 0; slot < ACTIVE; slot++) {
      active[slot] = mostTelling(taken);
      taken |= 1L << active[slot];
    }
  }

  int potentialOf(int node) {
    int base = node * Landmarks.FACTS;
    int toStart = openSteps(base, start);
    int toTarget = openSteps(base, target);
    for (int fact : active) {
      int steps = facts[base + fact];
      toStart = Math.max(toStart, Math.abs(steps - start[fact]));
      toTarget = Math.max(toTarget, Math.abs(steps - target[fact]));
    }
    return (toTarget - toStart) >> 1;
  }

  /** The square of the straight distance between two nodes. */
  long separation(int one, int other) {
    long rows = (long) facts[one * Landmarks.FACTS] - facts[other * Landmarks.FACTS];
    long columns = (long) facts[one * Landmarks.FACTS + 1] - facts[other * Landmarks.FACTS + 1];
    return rows * rows + columns * columns;
  }

  private int openSteps(int base, int[] end) {
    int rows = Math.abs(facts[base] - end[0]);
    int columns = Math.abs(facts[base + 1] - end[1]);
    return diagonals ? Math.max(rows, columns) : rows + columns;
  }

  private void describe(int cell, IntList entrances, int[] end) {
    Arrays.fill(end, PairIndex.FAR);
    end[0] = cell / stride;
    end[1] = cell % stride;
    for (int at = 0; at < entrances.size(); at += 2) {
      int base = entrances.get(at) * Landmarks.FACTS;
      int steps = entrances.get(at + 1);
      for (int fact = Landmarks.FIRST; fact < Landmarks.FACTS; fact++) {
        end[fact] = Math.min(end[fact], facts[base + fact] + steps);
      }
    }
  }

  private int mostTelling(long taken) {
    int best = Landmarks.FIRST;
    int widest = -1;
    for (int fact = Landmarks.FIRST; fact < Landmarks.FACTS; fact++) {
      int gap = Math.abs(start[fact] - target[fact]);
      if (gap > widest && (taken & (1L << fact)) == 0) {
        widest = gap;
        best = fact;
      }
    }
    return best;
  }
}
