package dev.breadth.domain.grid;

/**
 * How something gets about on a grid.
 *
 * @param size it covers this many rows and columns; its position is the top-left cell
 * @param wraps whether opposite edges of the map join
 */
public record Mover(MoveSet moves, Corners corners, int size, boolean wraps) {
  /** One cell that goes up, down, left and right. */
  public static final Mover PLAIN = new Mover(MoveSet.FOUR, Corners.NEVER, 1, /* wraps= */ false);

  public Mover {
    if (size < 1 || size > Grid.LONGEST_SIDE) {
      throw new IllegalArgumentException("a mover's size is from 1 to " + Grid.LONGEST_SIDE);
    }
  }

  public Mover withMoves(MoveSet moveSet) {
    return new Mover(moveSet, corners, size, wraps);
  }

  public Mover withCorners(Corners rule) {
    return new Mover(moves, rule, size, wraps);
  }

  public Mover withSize(int side) {
    return new Mover(moves, corners, side, wraps);
  }

  public Mover withWrap(boolean edgesJoin) {
    return new Mover(moves, corners, size, edgesJoin);
  }
}
