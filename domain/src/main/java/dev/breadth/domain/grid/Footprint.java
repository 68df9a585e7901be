package dev.breadth.domain.grid;

import dev.breadth.kernel.collection.NarrowInts;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;

/**
 * The cells around a mover's position that must be free of walls: a square to the right and below
 * it, or a disk around it.
 */
final class Footprint {
  private static final int NO_WALL = Integer.MAX_VALUE / 2;

  private final Floor floor;
  private final Mover mover;
  private final boolean isRound;

  /**
   * For each number of rows from the position, how many columns it reaches to the right. A disk
   * reaches as far to the left and upwards.
   */
  private final int[] reach;

  Footprint(Floor floor, Mover mover) {
    this.floor = floor;
    this.mover = mover;
    this.isRound = mover.radius() > 0;
    // More rows or columns than the map has would only cover the outside, or the same cells again.
    int height = isRound ? diskReach(0) + 1 : mover.size();
    this.reach = new int[Math.min(height, floor.rows() + 1)];
    for (int rows = 0; rows < reach.length; rows++) {
      reach[rows] = Math.min(isRound ? diskReach(rows) : mover.size() - 1, floor.columns());
    }
  }

  /**
   * The last column in which a cell, so many rows away, has a part nearer than the radius. It
   * counts in half cells, in which all distances to a cell's edge are whole.
   */
  private int diskReach(int rows) {
    BigDecimal diameter = BigDecimal.valueOf(mover.radius()).multiply(BigDecimal.valueOf(2));
    long down = Math.max(0, 2L * rows - 1);
    long greatestSquare = diameter.pow(2).setScale(0, RoundingMode.CEILING).longValue() - 1;
    return (int) (((long) Math.sqrt((double) (greatestSquare - down * down)) + 1) / 2);
  }

  Footprint on(Floor other) {
    return new Footprint(other, mover);
  }

  /** The open cells, of which {@link #positions} leaves fewer. */
  Floor floor() {
    return floor;
  }

  boolean isOneCell() {
    return reach.length == 1 && reach[0] == 0;
  }

  /** The number of its cells, or somewhat more. */
  double area() {
    return (isRound ? 4.0 : 1.0) * reach.length * (reach[0] + 1);
  }

  /** The cells of a mover at this position. Those outside the map are {@link Terrain#NOWHERE}. */
  IntStream cells(int position) {
    return around(position, 1);
  }

  /** The positions at which it covers this cell. */
  IntStream positionsOver(int cell) {
    return around(cell, -1).filter(position -> position != Terrain.NOWHERE);
  }

  private IntStream around(int index, int sign) {
    return IntStream.range(isRound ? 1 - reach.length : 0, reach.length)
        .flatMap(rows ->
            IntStream.rangeClosed(isRound ? -reach[Math.abs(rows)] : 0, reach[Math.abs(rows)])
                .map(columns -> floor.shifted(index, sign * rows, sign * columns, mover.wraps())));
  }

  /** Whether a mover at this position lies wholly on the map. */
  boolean fits(int position) {
    return floor.shifted(position, reach.length - 1, reach[0], mover.wraps()) != Terrain.NOWHERE
        && (!isRound
            || floor.shifted(position, 1 - reach.length, -reach[0], mover.wraps())
                != Terrain.NOWHERE);
  }

  /** The floor whose open cells are the positions that are free of walls. It is made once. */
  Floor positions() {
    if (isOneCell()) {
      return floor;
    }
    return floor.derived(
        List.of(Footprint.class, mover.size(), mover.radius(), mover.wraps()),
        Floor.class,
        this::inflated);
  }

  /**
   * Takes time in line with the cells, however large the mover. Of the walls in one column, only
   * the nearest to a row matters to that row, where it closes a run of positions.
   */
  Floor inflated() {
    Floor positions = floor.edited(_ -> {});
    int[] above = new int[floor.columns()];
    int[] below = new int[floor.columns()];
    for (int level = 0; level < floor.floors(); level++) {
      for (int column = 0; column < above.length; column++) {
        above[column] = nextWall(level, -1, column, -1);
        below[column] = -1;
      }
      for (int row = 0; row < floor.rows(); row++) {
        closeRuns(positions, floor.index(level, row, 0), runEdges(level, row, above, below));
      }
    }
    return positions;
  }

  /** The row of the first wall from this one on. Around joined edges, it counts on past the map. */
  private int nextWall(int level, int firstRow, int column, int direction) {
    for (int count = 0, row = firstRow; count <= floor.rows(); count++, row += direction) {
      if (!floor.isOpen(
          floor.index(level, mover.wraps() ? Math.floorMod(row, floor.rows()) : row, column))) {
        return row;
      }
    }
    return direction * NO_WALL;
  }

  /** How many closed runs begin at each column of a row, less those that end just before it. */
  private int[] runEdges(int level, int row, int[] above, int[] below) {
    int[] edges = new int[floor.columns() + 1];
    for (int column = 0; column < floor.columns(); column++) {
      if (below[column] < row) {
        below[column] = nextWall(level, row, column, 1);
      }
      above[column] = below[column] == row ? row : above[column];
      int rows = isRound ? Math.min(below[column] - row, row - above[column]) : below[column] - row;
      if (rows < reach.length) {
        addRun(edges, column, reach[rows]);
      }
    }
    if (!mover.wraps()) {
      addRun(edges, -1, reach[0]);
      addRun(edges, floor.columns(), reach[0]);
    }
    return edges;
  }

  private void addRun(int[] edges, int wall, int columns) {
    int width = floor.columns();
    int begin = wall - columns;
    int end = wall + 1 + (isRound ? columns : 0);
    // A run that goes over a joined edge is added again, a whole width to either side.
    for (int shift = mover.wraps() ? -width : 0;
        shift <= (mover.wraps() ? width : 0);
        shift += width) {
      edges[Math.clamp(begin + shift, 0, width)]++;
      edges[Math.clamp(end + shift, 0, width)]--;
    }
  }

  private static void closeRuns(Floor positions, int first, int[] edges) {
    for (int column = 0, runs = 0; column < positions.columns(); column++) {
      runs += edges[column];
      if (runs > 0) {
        positions.set(first + column, false);
      }
    }
  }

  /**
   * For each position, the values of all cells that a square mover covers there, merged into one. A
   * round one covers only its own. {@code merger} must not mind getting a value twice.
   */
  NarrowInts merged(NarrowInts byCell, IntBinaryOperator merger) {
    NarrowInts values = byCell;
    int side = Math.min(mover.size(), Math.max(floor.rows(), floor.columns()));
    // Each round joins two runs into one of up to twice the length.
    for (int covered = 1; covered < side; covered *= 2) {
      int more = Math.min(covered, side - covered);
      values = merged(merged(values, 0, more, merger), more, 0, merger);
    }
    return values;
  }

  private NarrowInts merged(NarrowInts values, int rows, int columns, IntBinaryOperator merger) {
    NarrowInts merged = values.copy(values.length());
    floor.forEachCell((_, index) -> {
      int other = floor.shifted(index, rows, columns, mover.wraps());
      if (other != Terrain.NOWHERE) {
        merged.set(index, merger.applyAsInt(values.get(index), values.get(other)));
      }
    });
    return merged;
  }
}
