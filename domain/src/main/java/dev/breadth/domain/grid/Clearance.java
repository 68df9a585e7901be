package dev.breadth.domain.grid;

import java.util.List;

/** Finds the positions at which a large mover covers no wall, in one pass whatever its size. */
final class Clearance {
  private final Floor floor;
  private final boolean wraps;
  private final int height;
  private final int width;

  /** For each column, how many rows from the current one down have room for the mover's width. */
  private final int[] roomyRows;

  private Clearance(Floor floor, Mover mover) {
    this.floor = floor;
    this.wraps = mover.wraps();
    // Around joined edges, a mover that is larger than the map overlaps itself.
    this.height = wraps ? Math.min(mover.size(), floor.rows()) : mover.size();
    this.width = wraps ? Math.min(mover.size(), floor.columns()) : mover.size();
    this.roomyRows = new int[floor.columns()];
  }

  /** The floor whose open cells are those positions. It is made once for each size. */
  static Floor of(Floor floor, Mover mover) {
    if (mover.size() == 1) {
      return floor;
    }
    return floor.derived(
        List.of(Clearance.class, mover.size(), mover.wraps()),
        Floor.class,
        () -> floor.edited(new Clearance(floor, mover)::closeTightPositions));
  }

  private void closeTightPositions(long[] bits) {
    for (int row = wraps ? height - 2 : -1; row >= 0; row--) {
      measure(row);
    }
    for (int row = floor.rows() - 1; row >= 0; row--) {
      measure(row);
      for (int column = 0, index = floor.index(row, 0);
          column < roomyRows.length;
          column++, index++) {
        if (roomyRows[column] < height) {
          bits[index >>> 6] &= ~(1L << index);
        }
      }
    }
  }

  private void measure(int row) {
    int first = floor.index(row, 0);
    int run = 0;
    while (wraps && run < width && floor.isOpen(first + run)) {
      run++;
    }
    for (int column = roomyRows.length - 1; column >= 0; column--) {
      run = floor.isOpen(first + column) ? run + 1 : 0;
      roomyRows[column] = run >= width ? roomyRows[column] + 1 : 0;
    }
  }
}
