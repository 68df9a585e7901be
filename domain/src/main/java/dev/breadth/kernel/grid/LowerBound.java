package dev.breadth.kernel.grid;

import dev.breadth.domain.grid.Floor;
import dev.breadth.domain.grid.MoveSet;
import dev.breadth.domain.grid.Terrain;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The least that a route between a position and the nearest of some ends can cost: what it would if
 * there were no walls, and all cells were as cheap as the cheapest. No move changes it by more than
 * that move costs, as A* needs.
 *
 * <p>Many ends count as the box around them. Portals are one more box, with a toll: the move
 * through a portal, plus the way on from the one nearest an end.
 */
final class LowerBound {
  private static final int MOST_SEPARATE_ENDS = 8;

  /** No route without walls has more moves, so prices are capped to keep such a sum exact. */
  private static final long MOST_MOVES = 1 << 23;

  private final Floor floor;
  private final MoveSet moves;
  private final boolean isHexagonal;
  private final boolean wraps;
  private final long straight;
  private final long diagonal;
  private final long toll;
  private final @Nullable LowerBound other;

  // The box, along the axes of y() and x().
  private int leastFloor = Integer.MAX_VALUE;
  private int leastY = Integer.MAX_VALUE;
  private int leastX = Integer.MAX_VALUE;
  private int mostFloor;
  private int mostY;
  private int mostX;

  private LowerBound(
      Terrain terrain, long straight, long diagonal, long toll, @Nullable LowerBound other) {
    this.floor = terrain.base();
    this.moves = terrain.mover().moves();
    this.isHexagonal = moves.isHexagonal();
    this.wraps = terrain.mover().wraps();
    this.straight = straight;
    this.diagonal = diagonal;
    this.toll = toll;
    this.other = other;
  }

  /** In the terrain's units. There is at least one end. */
  static LowerBound onCost(Terrain terrain, int[] ends) {
    long cap = terrain.costUnit().most() / MOST_MOVES;
    long straight = Math.min(terrain.leastCost(/* isDiagonal= */ false), cap);
    long diagonal = Math.min(terrain.leastCost(/* isDiagonal= */ true), 2 * straight);
    return of(terrain, ends, Math.min(straight, diagonal), diagonal);
  }

  static LowerBound onMoves(Terrain terrain, int[] ends) {
    return of(terrain, ends, 1, 1);
  }

  private static LowerBound of(Terrain terrain, int[] ends, long straight, long diagonal) {
    LowerBound bound = new LowerBound(terrain, straight, diagonal, 0, null).covering(ends[0]);
    for (int at = 1; at < ends.length; at++) {
      bound =
          ends.length > MOST_SEPARATE_ENDS
              ? bound
              : new LowerBound(terrain, straight, diagonal, 0, bound);
      bound.covering(ends[at]);
    }
    int[] portals = terrain.portals();
    if (portals.length > 0) {
      long onward = Arrays.stream(portals).mapToLong(bound::at).min().orElseThrow();
      bound = new LowerBound(terrain, straight, diagonal, straight + onward, bound);
      Arrays.stream(portals).forEach(bound::covering);
    }
    return bound;
  }

  private LowerBound covering(int position) {
    int row = floor.row(position);
    int column = floor.column(position);
    leastFloor = Math.min(leastFloor, floor.floor(position));
    mostFloor = Math.max(mostFloor, floor.floor(position));
    leastY = Math.min(leastY, y(row, column));
    mostY = Math.max(mostY, y(row, column));
    leastX = Math.min(leastX, x(row, column));
    mostX = Math.max(mostX, x(row, column));
    return this;
  }

  /** On hexagons, it counts the lines of which every other one is shifted. */
  private int y(int row, int column) {
    return isHexagonal && !moves.shiftsRows() ? column : row;
  }

  /** On hexagons, it counts half cells along those lines. */
  private int x(int row, int column) {
    return isHexagonal
        ? 2 * (moves.shiftsRows() ? column : row) + (moves.isShifted(row, column) ? 1 : 0)
        : column;
  }

  long at(int position) {
    int row = floor.row(position);
    int column = floor.column(position);
    int down = gap(y(row, column), leastY, mostY);
    int across = gap(x(row, column), leastX, mostX);
    if (wraps) {
      int height = y(floor.rows(), floor.columns());
      int width = x(floor.rows(), floor.columns()) - x(0, 0);
      down = Math.min(down, height - (mostY - leastY) - down);
      across = Math.min(across, width - (mostX - leastX) - across);
    }
    long own =
        toll
            + withinFloor(down, across)
            + straight * gap(floor.floor(position), leastFloor, mostFloor);
    return other == null ? own : Math.min(own, other.at(position));
  }

  private static int gap(int value, int least, int most) {
    return Math.max(0, Math.max(least - value, value - most));
  }

  private long withinFloor(int down, int across) {
    if (moves == MoveSet.FOUR) {
      return straight * (down + across);
    }
    if (isHexagonal) {
      return straight * Math.max(down, (down + across + 1) / 2);
    }
    return moves == MoveSet.EIGHT
        ? straight * Math.abs(down - across) + diagonal * Math.min(down, across)
        : straight * Math.max((Math.max(down, across) + 1) / 2, (down + across + 2) / 3);
  }
}
