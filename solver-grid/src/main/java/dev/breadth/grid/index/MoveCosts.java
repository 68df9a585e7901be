package dev.breadth.grid.index;

import dev.breadth.domain.budget.Memory;
import dev.breadth.kernel.hierarchy.Hierarchy;
import java.util.ArrayList;
import java.util.List;

/**
 * What the moves on open ground cost, in units. A diagonal costs from one to two straight moves.
 * Without diagonals it stands for two.
 */
record MoveCosts(boolean hasDiagonals, long straight, long diagonal) {
  /**
   * Ways to measure a cell's position, none of which changes by more than a move costs. On open
   * ground, the greatest of their differences between two cells is the least cost between them.
   */
  List<long[]> coordinates(int[] cells, int stride) {
    long across = diagonal - straight;
    List<long[]> coordinates = new ArrayList<>();
    coordinates.add(measure(cells, stride, straight, across));
    coordinates.add(measure(cells, stride, -across, straight));
    if (across != 0 && across != straight) {
      coordinates.add(measure(cells, stride, straight, -across));
      coordinates.add(measure(cells, stride, across, straight));
    }
    return coordinates;
  }

  private static long[] measure(int[] cells, int stride, long perRow, long perColumn) {
    Memory.reserve((long) Long.BYTES * cells.length, Hierarchy.PURPOSE);
    long[] values = new long[cells.length];
    for (int at = 0; at < cells.length; at++) {
      values[at] = cells[at] / stride * perRow + cells[at] % stride * perColumn;
    }
    return values;
  }
}
