package dev.breadth.kernel.grid;

import dev.breadth.domain.grid.Floor;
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
public final class LowerBound {
  private static final int MOST_SEPARATE_ENDS = 8;

  /** No route without walls has more moves, so prices are capped to keep such a sum exact. */
  private static final long MOST_MOVES = 1 << 23;

  private final Floor floor;
  private final Lattice lattice;
  private final boolean wraps;
  private final long straight;
  private final long diagonal;
  private final long toll;
  private final @Nullable LowerBound other;

  // The box, in the coordinates of the lattice.
  private int leastFloor = Integer.MAX_VALUE;
  private int leastY = Integer.MAX_VALUE;
  private int leastX = Integer.MAX_VALUE;
  private int mostFloor;
  private int mostY;
  private int mostX;

  private LowerBound(
      Terrain terrain, long straight, long diagonal, long toll, @Nullable LowerBound other) {
    this.floor = terrain.base();
    this.lattice = new Lattice(terrain.mover().moves());
    this.wraps = terrain.mover().wraps();
    this.straight = straight;
    this.diagonal = diagonal;
    this.toll = toll;
    this.other = other;
  }

  /** In the terrain's units. There is at least one end. */
  public static LowerBound onCost(Terrain terrain, int[] ends) {
    return onCost(terrain, ends, /* breaksWalls= */ false);
  }

  /** A broken wall may cost less than the cheapest cell. */
  public static LowerBound onCost(Terrain terrain, int[] ends, boolean breaksWalls) {
    long cap = terrain.costUnit().most() / MOST_MOVES;
    long straight = Math.min(leastCost(terrain, /* isDiagonal= */ false, breaksWalls), cap);
    long diagonal = Math.min(leastCost(terrain, /* isDiagonal= */ true, breaksWalls), 2 * straight);
    return of(terrain, ends, Math.min(straight, diagonal), diagonal);
  }

  private static long leastCost(Terrain terrain, boolean isDiagonal, boolean breaksWalls) {
    long ofCells = terrain.leastCost(isDiagonal);
    return breaksWalls ? Math.min(ofCells, terrain.wallCost(isDiagonal)) : ofCells;
  }

  public static LowerBound onMoves(Terrain terrain, int[] ends) {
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
    leastY = Math.min(leastY, lattice.y(row, column));
    mostY = Math.max(mostY, lattice.y(row, column));
    leastX = Math.min(leastX, lattice.x(row, column));
    mostX = Math.max(mostX, lattice.x(row, column));
    return this;
  }

  public long at(int position) {
    int level = floor.floor(position);
    int row = floor.row(position);
    int column = position - floor.index(level, row, 0);
    int y = lattice.y(row, column);
    int x = lattice.x(row, column);
    long least = toBox(level, y, x);
    for (LowerBound box = other; box != null; box = box.other) {
      least = Math.min(least, box.toBox(level, y, x));
    }
    return least;
  }

  private long toBox(int level, int y, int x) {
    int down = gap(y, leastY, mostY);
    int across = gap(x, leastX, mostX);
    if (wraps) {
      int height = lattice.y(floor.rows(), floor.columns());
      int width = lattice.x(floor.rows(), floor.columns()) - lattice.x(0, 0);
      down = Math.min(down, height - (mostY - leastY) - down);
      across = Math.min(across, width - (mostX - leastX) - across);
    }
    return toll + withinFloor(down, across) + straight * gap(level, leastFloor, mostFloor);
  }

  private static int gap(int value, int least, int most) {
    return Math.max(0, Math.max(least - value, value - most));
  }

  private long withinFloor(int down, int across) {
    return straight * lattice.moves(down, across) + (diagonal - straight) * Math.min(down, across);
  }
}
