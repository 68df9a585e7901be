package dev.breadth.cleaner.tour;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.budget.Memory;

/**
 * The dynamic program of Bellman, and of Held and Karp (1962): the fewest moves that finish a walk,
 * by its last stop and the set of those visited. A set has stop {@code s} at bit {@code s - 1}.
 */
public final class SubsetTable {
  public static final int MOST_STOPS = 20;

  private static final int SETS_BETWEEN_CHECKS = 1 << 10;

  private final Legs legs;
  private final int stops;
  private final int[] rests; // [set * stops + stop - 1], for the stops in the set

  public SubsetTable(Legs legs, Budget budget) {
    this.legs = legs;
    this.stops = legs.stops();
    int size = stops * (all() + 1);
    Memory.reserve((long) Integer.BYTES * size, "the table of cleaned sets");
    this.rests = new int[size];
    long filled = 0;
    for (int set = all(); set > 0; set--) {
      for (int rest = set; rest != 0; rest &= rest - 1, filled++) {
        int bit = Integer.numberOfTrailingZeros(rest);
        rests[set * stops + bit] = bestContinuation(set, bit + 1);
      }
      if (set % SETS_BETWEEN_CHECKS == 1) {
        budget.spend(filled);
        filled = 0;
      }
    }
  }

  /** The set of all stops. */
  public int all() {
    return (1 << stops) - 1;
  }

  /** The fewest moves still to make from a place: the start, or a stop in {@code done}. */
  public int rest(int done, int at) {
    return at == Legs.START ? bestContinuation(done, at) : rests[done * stops + at - 1];
  }

  private int bestContinuation(int done, int at) {
    int best = done == all() ? legs.between(at, legs.end()) : Integer.MAX_VALUE;
    for (int left = all() ^ done; left != 0; left &= left - 1) {
      int bit = Integer.numberOfTrailingZeros(left);
      best = Math.min(best, legs.between(at, bit + 1) + rests[(done | 1 << bit) * stops + bit]);
    }
    return best;
  }
}
