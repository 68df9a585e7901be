package dev.breadth.grid;

import dev.breadth.domain.route.NoRoute;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.IntPredicate;

/**
 * The starts and targets of one search that are not blocked.
 *
 * @param starts positions, in the order that breaks ties
 * @param targets positions, ascending
 */
@SuppressWarnings("ArrayRecordComponent") // There may be millions, and none is compared.
record Ends(int[] starts, int[] targets) {
  static Ends of(int[] starts, IntPredicate mayStart, int[] targets, IntPredicate mayEnd) {
    int[] openTargets = keep(targets, mayEnd);
    if (openTargets.length > 1) {
      openTargets = openTargets.clone();
      Arrays.sort(openTargets);
    }
    return new Ends(keep(starts, mayStart), openTargets);
  }

  /** The same array if all pass, as they mostly do. */
  private static int[] keep(int[] positions, IntPredicate test) {
    for (int position : positions) {
      if (!test.test(position)) {
        return Arrays.stream(positions).filter(test).toArray();
      }
    }
    return positions;
  }

  boolean isOnePair() {
    return starts.length == 1 && targets.length == 1;
  }

  boolean isTarget(int position) {
    return Arrays.binarySearch(targets, position) >= 0;
  }

  Optional<NoRoute> obstacle() {
    if (starts.length == 0) {
      return Optional.of(NoRoute.START_BLOCKED);
    }
    return targets.length == 0 ? Optional.of(NoRoute.TARGET_BLOCKED) : Optional.empty();
  }
}
