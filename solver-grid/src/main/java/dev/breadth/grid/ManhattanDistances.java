package dev.breadth.grid;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.budget.Limits;
import dev.breadth.domain.grid.Floor;
import dev.breadth.domain.grid.Mover;
import dev.breadth.domain.grid.Terrain;
import dev.breadth.domain.route.Distances;
import dev.breadth.domain.search.Search;
import java.util.function.IntUnaryOperator;

/** How many rows, columns and floors lie between a position and the nearest target, walls aside. */
final class ManhattanDistances {
  /** With more targets, one search of the whole map beats trying each from every position. */
  private static final int FEW_TARGETS = 32;

  private ManhattanDistances() {}

  static IntUnaryOperator to(int[] targets, Terrain terrain, Budget budget) {
    Floor floor = terrain.base();
    boolean wraps = terrain.mover().wraps();
    if (targets.length > FEW_TARGETS) {
      Floor unwalled = floor.edited(bits -> openAll(floor, bits));
      WalkingRules rules =
          new WalkingRules(
              Terrain.of(unwalled, Mover.PLAIN.withWrap(wraps)),
              targets,
              targets,
              Long::toString,
              /* givesCosts= */ false);
      Distances<Long> gaps = Search.of(rules).distances(budget.withMaxDepth(Limits.UNLIMITED));
      return position -> gaps.depthOf((long) position).orElseThrow();
    }
    return position -> {
      int least = Integer.MAX_VALUE;
      for (int target : targets) {
        int rows = gap(floor.row(position) - floor.row(target), floor.rows(), wraps);
        int columns = gap(floor.column(position) - floor.column(target), floor.columns(), wraps);
        least =
            Math.min(least, rows + columns + Math.abs(floor.floor(position) - floor.floor(target)));
      }
      return least;
    };
  }

  private static int gap(int difference, int length, boolean wraps) {
    int direct = Math.abs(difference);
    return wraps ? Math.min(direct, length - direct) : direct;
  }

  private static void openAll(Floor floor, long[] bits) {
    for (int row = 0; row < floor.floors() * floor.rows(); row++) {
      int first = floor.index(row / floor.rows(), row % floor.rows(), 0);
      for (int index = first; index < first + floor.columns(); index++) {
        bits[index >>> 6] |= 1L << index;
      }
    }
  }
}
