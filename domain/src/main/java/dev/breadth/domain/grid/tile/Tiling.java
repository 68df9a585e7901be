package dev.breadth.domain.grid.tile;

import dev.breadth.domain.budget.Memory;
import dev.breadth.domain.grid.Floor;
import dev.breadth.domain.grid.MoveSet;
import dev.breadth.domain.grid.Mover;

/**
 * A floor cut into tiles of 8 by 8 bits, in the way that suits one set of moves. A cell's slot is
 * its tile times 64 plus its bit. Tiles of wall surround the map, so a tile's neighbors are its
 * number plus constants.
 */
abstract sealed class Tiling permits DiamondTiling, SquareTiling {
  static final int SIDE = 8;
  static final int LAST_ROW_SHIFT = 56;
  static final int LAST_COLUMN_SHIFT = 7;
  static final long FIRST_COLUMN = 0x0101010101010101L;
  static final long LAST_COLUMN = FIRST_COLUMN << LAST_COLUMN_SHIFT;

  final Floor floor;

  /** The open cells of each tile. */
  final long[] open;

  Tiling(Floor floor, int tileCount) {
    Memory.reserve((long) tileCount * Long.BYTES, "the map's tiles");
    this.floor = floor;
    this.open = new long[tileCount];
  }

  static Tiling of(Floor floor, Mover mover) {
    Tiling tiling =
        mover.moves() == MoveSet.FOUR
            ? new DiamondTiling(floor)
            : new SquareTiling(floor, mover.corners());
    for (int row = 0; row < floor.rows(); row++) {
      tiling.copyRow(row);
    }
    return tiling;
  }

  /** Sets the bits of one row's open cells. */
  abstract void copyRow(int row);

  abstract int slot(int row, int column);

  /** The floor's index of a slot. */
  abstract int position(int slot);

  /**
   * Offers the wave every cell that is one move from its front.
   *
   * @return how many tiles gained cells
   */
  abstract int spread(Wave wave);

  final int slot(int position) {
    return slot(floor.row(position), floor.column(position));
  }

  /** A bit for each of the cells from this one rightward; at least 16 are meaningful. */
  final long cellsFrom(int row, int column) {
    int index = floor.index(row, column);
    long[] bits = floor.bits();
    // The ring's last row follows, so there is a next word. Two shifts, since one by 64 is by 0.
    long cells = (bits[index >>> 6] >>> index) | (bits[(index >>> 6) + 1] << 1 << ~index);
    int remaining = floor.columns() - column;
    return remaining < Long.SIZE ? cells & ((1L << remaining) - 1) : cells;
  }
}
