package dev.breadth.kernel.tile;

import dev.breadth.domain.budget.Memory;
import dev.breadth.domain.grid.Floor;
import dev.breadth.domain.grid.Mover;
import java.util.Optional;
import java.util.function.Function;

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

  /** How to cut a floor into tiles for this mover; empty if tiles do not suit it. */
  static Optional<Function<Floor, Tiling>> forMoves(Mover mover) {
    if (mover.wraps()) {
      return Optional.empty();
    }
    return switch (mover.moves()) {
      case FOUR -> Optional.of(DiamondTiling::new);
      case EIGHT, HEX_ODD_R, HEX_EVEN_R, HEX_ODD_Q, HEX_EVEN_Q ->
          Optional.of(floor -> new SquareTiling(floor, mover));
      case KNIGHT -> Optional.empty();
    };
  }

  /** This tiling, once the floor's open cells have been copied into it. */
  final Tiling filled() {
    for (int row = 0; row < floor.rows(); row++) {
      copyRow(row);
    }
    return this;
  }

  /** Sets the bits of one row's open cells. */
  abstract void copyRow(int row);

  abstract int slot(int row, int column);

  /** The floor's index of a slot. */
  abstract int position(int slot);

  /**
   * Offers the frontier every cell that is one move from its front.
   *
   * @return how many tiles gained cells
   */
  abstract int spread(TileFrontier frontier);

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

  static long leftward(long cells) {
    return (cells & ~FIRST_COLUMN) >>> 1;
  }

  static long rightward(long cells) {
    return (cells & ~LAST_COLUMN) << 1;
  }

  static long intoTileOnLeft(long cells) {
    return (cells & FIRST_COLUMN) << LAST_COLUMN_SHIFT;
  }

  static long intoTileOnRight(long cells) {
    return (cells & LAST_COLUMN) >>> LAST_COLUMN_SHIFT;
  }
}
