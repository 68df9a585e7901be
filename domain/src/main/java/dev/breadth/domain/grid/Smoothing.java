package dev.breadth.domain.grid;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.route.Views;
import dev.breadth.kernel.collection.IntList;
import java.util.List;

/** Pulls a stretch of a route taut. The stretch lies on one floor, and takes no portal. */
final class Smoothing {
  private final Terrain terrain;
  private final List<Cell> cells;
  private final int[] positions;
  private final Budget budget;

  Smoothing(Terrain terrain, List<Cell> cells, Budget budget) {
    this.terrain = terrain;
    this.cells = cells;
    this.positions = Terrain.indexes(terrain.base(), cells);
    this.budget = budget;
  }

  /** The waypoints after its first cell. */
  List<Cell> bends() {
    IntList bends = new IntList();
    bends.add(0);
    while (bends.last() < positions.length - 1) {
      int next = farCellSeenFrom(bends.last());
      while (bends.size() > 1 && canCut(bends.get(bends.size() - 2), next)) {
        bends.removeLast();
      }
      bends.add(next);
    }
    return Views.of(bends.size() - 1, at -> cells.get(bends.get(at + 1)));
  }

  /** Trying each cell in turn would take the square of a line's length, so the stride doubles. */
  private int farCellSeenFrom(int from) {
    int seen = from + 1;
    for (int stride = 1; stride > 0 && seen < positions.length - 1; ) {
      int tried = Math.min(positions.length - 1, seen + stride);
      if (canCut(from, tried)) {
        seen = tried;
        stride *= 2;
      } else {
        stride /= 2;
      }
    }
    return seen;
  }

  private boolean canCut(int from, int to) {
    budget.check();
    long cheapest = Long.MAX_VALUE;
    boolean isStraight = true;
    for (int at = from + 1; at <= to; at++) {
      cheapest = Math.min(cheapest, terrain.costOf(positions[at]));
      isStraight &= positions[at] - positions[at - 1] == positions[from + 1] - positions[from];
    }
    return isStraight
        || (positions[from] != positions[to]
            && new LineOfSight(terrain, positions[from], positions[to]).isClear(cheapest));
  }
}
