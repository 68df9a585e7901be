package dev.breadth.cleaner.tour;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.failure.LimitException;
import java.util.Optional;

/**
 * The shortest order of a few stops, by depth-first branch and bound, with the nearest stop first.
 *
 * <p>A branch ends when the walk so far, plus a minimum spanning tree of the stops left, is no
 * shorter than the best walk; or when reversing the walk's tail would shorten it. On ten stops that
 * leaves about a hundred of the 5,120 states that dynamic programming fills.
 *
 * <p>Sets of stops are bit masks, with stop {@code s} at bit {@code s - 1}.
 */
final class BranchAndBound {
  static final int MOST = 12;

  private static final int PLACE_BITS = 4;
  private static final int PLACE_MASK = (1 << PLACE_BITS) - 1;

  private final Legs legs;
  private final int stops;
  private final int[] restBounds; // by set of stops left; 0 if not yet known
  private final int[] walk; // the start, then the stops so far
  private final int[] outside; // the stops not yet in a spanning tree, as keys
  private final int[] bestOrder;
  private int bestLength = Integer.MAX_VALUE;
  private int states;

  BranchAndBound(Legs legs) {
    this.legs = legs;
    this.stops = legs.stops();
    this.restBounds = new int[1 << stops];
    this.walk = new int[stops + 1];
    this.outside = new int[stops];
    this.bestOrder = new int[stops];
  }

  Tour search(Budget budget) {
    extend(0, (1 << stops) - 1, 0);
    Optional<LimitException> interruption = Optional.empty();
    try {
      budget.spend(states);
    } catch (LimitException limit) {
      interruption = Optional.of(limit);
    }
    return Tour.of(bestOrder, bestLength, bestLength, interruption);
  }

  private void extend(int depth, int left, int length) {
    states++;
    int at = walk[depth];
    if (left == 0) {
      keepIfBest(length + legs.between(at, legs.end()));
      return;
    }
    int bound = length + restBound(left);
    for (int untried = left; untried != 0; ) {
      int nearest = nearestKey(at, untried);
      int leg = nearest >>> PLACE_BITS;
      if (bound + leg >= bestLength) {
        return;
      }
      int next = nearest & PLACE_MASK;
      untried ^= bit(next);
      if (!isShorterReversed(depth, next, leg)) {
        walk[depth + 1] = next;
        extend(depth + 1, left ^ bit(next), length + leg);
      }
    }
  }

  private void keepIfBest(int length) {
    if (length < bestLength) {
      bestLength = length;
      System.arraycopy(walk, 1, bestOrder, 0, stops);
    }
  }

  private boolean isShorterReversed(int depth, int next, int leg) {
    int at = walk[depth];
    int changes = 0;
    for (int cut = 1; cut < depth; cut++) {
      int before = walk[cut - 1];
      int after = walk[cut];
      changes |=
          legs.between(at, before) + legs.between(next, after) - legs.between(before, after) - leg;
    }
    return changes < 0;
  }

  /** The least length from whichever of these stops comes first, through the rest, to the end. */
  private int restBound(int left) {
    if (restBounds[left] == 0) {
      restBounds[left] = spanningTree(left) + (nearestKey(legs.end(), left) >>> PLACE_BITS);
    }
    return restBounds[left];
  }

  /** Prim's algorithm. */
  private int spanningTree(int set) {
    int joined = first(set);
    int count = 0;
    for (int rest = set & (set - 1); rest != 0; rest &= rest - 1) {
      outside[count++] = key(Legs.LONGEST, first(rest));
    }
    int length = 0;
    for (; count > 0; count--) {
      int nearest = Integer.MAX_VALUE;
      for (int slot = 0; slot < count; slot++) {
        int stop = outside[slot] & PLACE_MASK;
        int link = Math.min(outside[slot], key(legs.between(joined, stop), stop));
        outside[slot] = link;
        nearest = Math.min(nearest, (link & ~PLACE_MASK) | slot);
      }
      length += nearest >>> PLACE_BITS;
      joined = outside[nearest & PLACE_MASK] & PLACE_MASK;
      outside[nearest & PLACE_MASK] = outside[count - 1];
    }
    return length;
  }

  private int nearestKey(int from, int set) {
    int nearest = Integer.MAX_VALUE;
    for (int rest = set; rest != 0; rest &= rest - 1) {
      nearest = Math.min(nearest, key(legs.between(from, first(rest)), first(rest)));
    }
    return nearest;
  }

  /** A length and a stop in one number, so that a plain minimum finds both without a branch. */
  private static int key(int length, int stop) {
    return length << PLACE_BITS | stop;
  }

  private static int first(int set) {
    return Integer.numberOfTrailingZeros(set) + 1;
  }

  private static int bit(int stop) {
    return 1 << (stop - 1);
  }
}
