package dev.breadth.domain.grid;

import java.util.Optional;

/**
 * How something gets about on a grid.
 *
 * @param size it covers this many rows and columns; its position is the top-left cell
 * @param wraps whether opposite edges of the map join
 * @param radius in cells. No part of a wall, or of the outside, may be nearer than this to the
 *     center of the cell that it stands on
 * @param diagonal what a diagonal costs. If it is given, routes are measured by cost
 */
public record Mover(
    MoveSet moves,
    Corners corners,
    int size,
    boolean wraps,
    double radius,
    Optional<Diagonal> diagonal) {
  /** One cell that goes up, down, left and right. */
  public static final Mover PLAIN = new Mover(MoveSet.FOUR, Corners.NEVER, 1, /* wraps= */ false);

  public Mover {
    if (size < 1 || size > Grid.LONGEST_SIDE) {
      throw new IllegalArgumentException("a mover's size is from 1 to " + Grid.LONGEST_SIDE);
    }
    if (!(radius >= 0 && radius <= Grid.LONGEST_SIDE)) {
      throw new IllegalArgumentException(
          "a mover's radius is from 0 to " + Grid.LONGEST_SIDE + " cells");
    }
    if (size > 1 && radius > 0) {
      throw new IllegalArgumentException("a mover has a size or a radius, not both");
    }
    if ((size > 1 || radius > 0) && moves.isHexagonal()) {
      throw new IllegalArgumentException("a size or a radius needs square cells");
    }
    if (diagonal.isPresent() && moves != MoveSet.EIGHT) {
      throw new IllegalArgumentException("only a mover with eight moves has diagonals");
    }
  }

  public Mover(MoveSet moves, Corners corners, int size, boolean wraps) {
    this(moves, corners, size, wraps, 0, Optional.empty());
  }

  public Mover withMoves(MoveSet moveSet) {
    return new Mover(moveSet, corners, size, wraps, radius, diagonal);
  }

  public Mover withCorners(Corners rule) {
    return new Mover(moves, rule, size, wraps, radius, diagonal);
  }

  public Mover withSize(int side) {
    return new Mover(moves, corners, side, wraps, radius, diagonal);
  }

  public Mover withWrap(boolean edgesJoin) {
    return new Mover(moves, corners, size, edgesJoin, radius, diagonal);
  }

  public Mover withRadius(double cells) {
    return new Mover(moves, corners, size, wraps, cells, diagonal);
  }

  /** A mover with eight moves, whose diagonals have this cost. */
  public Mover withDiagonal(Diagonal cost) {
    return new Mover(MoveSet.EIGHT, corners, size, wraps, radius, Optional.of(cost));
  }
}
