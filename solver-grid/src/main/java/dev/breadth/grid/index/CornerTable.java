package dev.breadth.grid.index;

import dev.breadth.domain.budget.Memory;
import dev.breadth.domain.grid.Floor;
import dev.breadth.kernel.hierarchy.Hierarchy;

/**
 * The corners of a map, numbered row by row, and the scans that link a cell to those near it.
 *
 * <p>A shortest route, pulled taut, bends only at corners (subgoal graphs: Uras, Koenig and
 * Hernandez, 2013). Between bends it uses two neighboring kinds of move, which span a <i>cone</i>.
 * If some order of those moves meets a wall, another order passes a corner that leans along the
 * cone, and the stretch can be split there. So a link is needed only where the whole parallelogram
 * between its ends is free of walls and such corners. A far tip of that parallelogram tells the
 * link, so there are at most a few links for each cell.
 */
final class CornerTable {
  /** Is told of each corner that a scan finds, and of the cost to it. */
  @FunctionalInterface
  interface Finder {
    void accept(int corner, long cost);
  }

  private final boolean diagonals;
  private final long straightCost;

  /** The cost of a step along the edge of a cone that leaves the row. */
  private final long slantCost;

  private final BitPlane upright;
  private final BitPlane transposed;
  private final int stride;
  private final long[] bits;

  /** How many corners precede each word of {@link #bits}. */
  private final int[] before;

  CornerTable(Floor floor, MoveCosts costs) {
    this.diagonals = costs.hasDiagonals();
    this.straightCost = costs.straight();
    this.slantCost = diagonals ? costs.diagonal() : straightCost;
    this.upright = BitPlane.upright(floor);
    this.transposed = BitPlane.transposed(floor);
    this.stride = floor.stride();
    int words = floor.bits().length;
    Memory.reserve((long) words * (Long.BYTES + Integer.BYTES), Hierarchy.PURPOSE);
    this.bits = new long[words];
    this.before = new int[words + 1];
    for (int word = 0; word < words; word++) {
      bits[word] = upright.cornersIn(word);
      before[word + 1] = before[word] + Long.bitCount(bits[word]);
    }
  }

  int count() {
    return before[bits.length];
  }

  /** The cell index of each corner. */
  int[] cells() {
    int[] cells = new int[count()];
    for (int word = 0, corner = 0; word < bits.length; word++) {
      for (long rest = bits[word]; rest != 0; rest &= rest - 1) {
        cells[corner++] = word * Long.SIZE + Long.numberOfTrailingZeros(rest);
      }
    }
    return cells;
  }

  /** The corners at which a shortest route from any cell may first bend. */
  void scanAround(int cell, Finder found) {
    if (BitPlane.isSet(bits, cell)) {
      add(cell, 0, found);
    }
    int flipped = transposedIndex(cell);
    for (int sign = -1; sign <= 1; sign += 2) {
      scanLine(upright, cell, sign, found);
      scanLine(transposed, flipped, sign, found);
      scanQuadrant(cell, sign, sign, found);
      scanQuadrant(cell, sign, -sign, found);
    }
  }

  /** Half of a corner's links: each of the others is found from its other end. */
  void scanOnward(int cell, Finder found) {
    scanLine(upright, cell, 1, found);
    scanLine(transposed, transposedIndex(cell), 1, found);
    for (int right = -1; right <= 1; right += 2) {
      if (BitPlane.isSet(upright.stops(1, right), cell)) {
        scanQuadrant(cell, 1, right, found);
      }
    }
  }

  /** The cost of the route that moves between rows first, or {@link Hierarchy#FAR} if blocked. */
  long directCost(int from, int to) {
    int rows = to / stride - from / stride;
    int columns = to % stride - from % stride;
    int down = Integer.signum(rows) * stride;
    int right = Integer.signum(columns);
    int slanted = diagonals ? Math.min(Math.abs(rows), Math.abs(columns)) : 0;
    int vertical = Math.abs(rows) - slanted;
    int horizontal = Math.abs(columns) - slanted;
    int bend = from + slanted * (down + right);
    boolean isClear =
        isClear(from, down, right, slanted)
            && isClear(bend, down, 0, vertical)
            && isClear(bend + vertical * down, 0, right, horizontal);
    return isClear ? slanted * slantCost + (vertical + horizontal) * straightCost : Hierarchy.FAR;
  }

  private boolean isClear(int from, int down, int right, int steps) {
    for (int step = 0, cell = from; step < steps; step++, cell += down + right) {
      if (!canMove(upright, cell, down, right)) {
        return false;
      }
    }
    return true;
  }

  private static boolean canMove(BitPlane plane, int cell, int down, int right) {
    return plane.isOpen(cell + down + right)
        && plane.isOpen(cell + down)
        && plane.isOpen(cell + right);
  }

  /** Finds the next corner of either kind along a row. */
  private void scanLine(BitPlane plane, int from, int right, Finder found) {
    int toFalling = BitPlane.run(plane.stops(right, right), from, right, plane.stride());
    int steps = BitPlane.run(plane.stops(-right, right), from, right, toFalling);
    if (plane.isOpen(from + steps * right)) {
      add(uprightIndex(plane, from + steps * right), steps * straightCost, found);
    }
  }

  private void scanQuadrant(int cell, int down, int right, Finder found) {
    scanCone(upright, cell, down, right, found);
    if (diagonals) {
      scanCone(transposed, transposedIndex(cell), right, down, found);
    }
  }

  /**
   * Walks the cone's edge that leaves the row, and looks along each row as far as all before it.
   */
  private void scanCone(BitPlane plane, int from, int down, int right, Finder found) {
    long[] stops = plane.stops(down, right);
    int rowMove = down * plane.stride();
    int slant = diagonals ? right : 0;
    int limit = BitPlane.run(stops, from, right, plane.stride());
    int cell = from;
    for (int steps = 1; diagonals ? canMove(plane, cell, rowMove, slant) : limit > 1; steps++) {
      cell += rowMove + slant;
      if (BitPlane.isSet(stops, cell)) {
        // An upright edge is a line, and a slanted one is shared by a cone of each plane.
        if (diagonals && plane == upright) {
          add(cell, steps * slantCost, found);
        }
        return;
      }
      int run = BitPlane.run(stops, cell, right, limit);
      if (run < limit && plane.isOpen(cell + run * right)) {
        add(uprightIndex(plane, cell + run * right), steps * slantCost + run * straightCost, found);
      }
      limit = run;
    }
  }

  private int transposedIndex(int cell) {
    return cell % stride * transposed.stride() + cell / stride;
  }

  private int uprightIndex(BitPlane plane, int index) {
    return plane == upright ? index : index % plane.stride() * stride + index / plane.stride();
  }

  private void add(int cell, long cost, Finder found) {
    found.accept(before[cell >>> 6] + Long.bitCount(bits[cell >>> 6] & ((1L << cell) - 1)), cost);
  }
}
