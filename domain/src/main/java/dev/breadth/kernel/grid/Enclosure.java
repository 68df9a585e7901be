package dev.breadth.kernel.grid;

import dev.breadth.domain.grid.Terrain;
import dev.breadth.kernel.collection.LongIndex;
import java.util.Arrays;
import java.util.OptionalLong;

/**
 * Notices starts that are walled in. A search back from the targets would cover the whole map
 * before it could tell, so each asks here once it has grown large.
 */
final class Enclosure {
  /** The work of a search, in positions, beside which this check costs little. */
  static final int WORTH_CHECKING = 1 << 14;

  private static final int LARGEST = 512;

  private Enclosure() {}

  /** Whether the starts reach only a few positions, none of which is a target. */
  static boolean holdsStarts(RouteQuery query) {
    LongIndex reached = new LongIndex(OptionalLong.empty());
    for (int at = 0; at < query.starts().length && reached.size() <= LARGEST; at++) {
      reached.add(query.starts()[at]);
    }
    for (int at = 0; at < reached.size(); at++) {
      int from = (int) reached.get(at);
      if (reached.size() > LARGEST || Arrays.binarySearch(query.targets(), from) >= 0) {
        return false;
      }
      for (int number = 0; number < query.terrain().moveCount(from); number++) {
        int to = query.terrain().step(from, number);
        if (to != Terrain.NOWHERE) {
          reached.add(to);
        }
      }
    }
    return true;
  }
}
