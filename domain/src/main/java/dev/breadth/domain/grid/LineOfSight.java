package dev.breadth.domain.grid;

/**
 * Tells whether a mover can go in a straight line between two positions of one floor. It looks at
 * the cells along the line, so it takes time in line with that, times the mover's width.
 *
 * <p>Coordinates count cells from the center of the first position.
 */
final class LineOfSight {
  /** A round mover may pass at just its radius, whatever rounding makes of that. */
  private static final double SLACK = 1e-9;

  private final Terrain terrain;
  private final int from;
  private final long down;
  private final long right;

  LineOfSight(Terrain terrain, int from, int to) {
    this.terrain = terrain;
    this.from = from;
    this.down = (long) terrain.base().row(to) - terrain.base().row(from);
    this.right = (long) terrain.base().column(to) - terrain.base().column(from);
  }

  /** Whether the mover touches no wall, goes against no arrow, and enters no dearer position. */
  boolean isClear(long mostCost) {
    int heading =
        Passages.directions(
            (down < 0 ? "U" : down > 0 ? "D" : "") + (right < 0 ? "L" : right > 0 ? "R" : ""));
    double radius = terrain.mover().radius();
    Terrain cells = terrain.cells();
    int margin = (int) Math.ceil(radius) + 1;
    for (long row = Math.min(0, down) - margin; row <= Math.max(0, down) + margin; row++) {
      double one = down == 0 ? 0 : columnAt(row - margin);
      double other = down == 0 ? right : columnAt(row + margin);
      long last = (long) Math.ceil(Math.max(one, other)) + margin;
      for (long column = (long) Math.floor(Math.min(one, other)) - margin;
          column <= last;
          column++) {
        int index = terrain.shifted(from, (int) row, (int) column);
        if (!cells.canStand(index) && radius > 0 && distanceTo(row, column) < radius - SLACK) {
          return false;
        }
        if (passesOver(row, column)
            && !mayPass(index, heading, mostCost, radius > 0 ? cells : terrain)) {
          return false;
        }
      }
    }
    return true;
  }

  private double columnAt(long row) {
    return right * Math.clamp((double) row / down, 0, 1);
  }

  private boolean mayPass(int position, int heading, long mostCost, Terrain open) {
    return open.canStand(position)
        && terrain.allowsHeading(position, heading)
        && (position == from || terrain.costOf(position) <= mostCost);
  }

  /**
   * A point passes over each cell that it touches, even at a corner. A square overlaps the cells
   * that it would cover at each position less than one row and one column from the line.
   */
  private boolean passesOver(long row, long column) {
    long offLine = Math.abs(row * right - column * down);
    long cellWidth = Math.abs(down) + Math.abs(right);
    return isBetween(row, down)
        && isBetween(column, right)
        && (terrain.mover().size() == 1 ? 2 * offLine <= cellWidth : offLine < cellWidth);
  }

  private static boolean isBetween(long value, long end) {
    return value >= Math.min(0, end) && value <= Math.max(0, end);
  }

  /**
   * From the line to the nearest corner of a cell. No other part of a wall can be too near a line
   * that misses it, since the mover can stand at both ends.
   */
  private double distanceTo(long row, long column) {
    return Math.min(
        Math.min(
            distanceToPoint(row - 0.5, column - 0.5), distanceToPoint(row - 0.5, column + 0.5)),
        Math.min(
            distanceToPoint(row + 0.5, column - 0.5), distanceToPoint(row + 0.5, column + 0.5)));
  }

  private double distanceToPoint(double y, double x) {
    double share =
        Math.clamp((y * down + x * right) / (double) (down * down + right * right), 0, 1);
    double dy = y - share * down;
    double dx = x - share * right;
    return Math.sqrt(dy * dy + dx * dx);
  }
}
