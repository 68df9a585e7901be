package dev.breadth.kernel.grid;

import dev.breadth.domain.grid.MoveSet;

/**
 * Coordinates in which the moves between two cells are easy to count, if there are no walls. For
 * squares they are the row and the column. For hexagons, {@code y} counts the lines of which every
 * other one is shifted, and {@code x} counts half cells along those lines.
 */
final class Lattice {
  private final MoveSet moves;
  private final boolean isTransposed;

  Lattice(MoveSet moves) {
    this.moves = moves;
    this.isTransposed = moves.isHexagonal() && !moves.shiftsRows();
  }

  int y(int row, int column) {
    return isTransposed ? column : row;
  }

  int x(int row, int column) {
    return moves.isHexagonal()
        ? 2 * (isTransposed ? row : column) + moves.shift(row, column)
        : column;
  }

  /** No route over such differences in {@code y} and {@code x}, both from 0, has fewer moves. */
  int moves(int down, int across) {
    if (moves == MoveSet.FOUR) {
      return down + across;
    }
    if (moves.isHexagonal()) {
      return hexagonMoves(down, across);
    }
    int longer = greater(down, across);
    return moves == MoveSet.EIGHT ? longer : Math.max((longer + 1) / 2, (down + across + 2) / 3);
  }

  /** Whether two cells can differ by so much in {@code y} and {@code x}. */
  boolean hasCellAt(int down, int across) {
    return !moves.isHexagonal() || (down + across) % 2 == 0;
  }

  static int hexagonMoves(int down, int across) {
    return greater(down, (down + across + 1) >> 1);
  }

  /** Unlike {@link Math#max}, it never becomes a branch. */
  private static int greater(int one, int other) {
    return one - ((one - other) & ((one - other) >> 31));
  }
}
