package dev.breadth.spi.grid;

import dev.breadth.domain.grid.Cell;
import dev.breadth.domain.grid.WorldFrame;
import java.math.BigDecimal;
import java.math.RoundingMode;

/** Converts between a robot's map's cells and its world coordinates. */
final class Meters {
  /** In cells. 0.15 m is the edge of cell 3 at 0.05 m a cell, though doubles make it 2.9999... */
  private static final double SLACK = 1e-7;

  private static final int LEAST_DECIMALS = 6;

  private final WorldFrame frame;
  private final int rows;
  private final int columns;
  private final double cos;
  private final double sin;
  private final int decimals;

  /** How many cells the mover's center lies right of, and below, that of its top-left cell. */
  private final double offset;

  /** A cell stands for the center of a mover of this size, whose top-left cell it is. */
  Meters(WorldFrame frame, int rows, int columns, int size) {
    this.offset = (size - 1) / 2.0;
    this.frame = frame;
    this.rows = rows;
    this.columns = columns;
    this.cos = StrictMath.cos(frame.yaw());
    this.sin = StrictMath.sin(frame.yaw());
    this.decimals = Math.max(LEAST_DECIMALS, 3 - (int) Math.log10(frame.resolution()));
  }

  /** The position at which the mover's center is nearest a point; it may lie outside the map. */
  Cell cellAt(double x, double y) {
    return nearest(x, y, offset);
  }

  /** The cell that a point lies in, whatever the mover's size. */
  Cell cellUnder(double x, double y) {
    return nearest(x, y, 0);
  }

  private Cell nearest(double x, double y, double shift) {
    double east = x - frame.originX();
    double north = y - frame.originY();
    double column = Math.floor((east * cos + north * sin) / frame.resolution() - shift + SLACK);
    double rowFromBottom =
        Math.floor((north * cos - east * sin) / frame.resolution() + shift + SLACK);
    return new Cell((int) (rows - 1 - rowFromBottom), (int) column);
  }

  String centerOf(Cell cell, boolean wraps) {
    double right = cell.column() + 0.5 + offset;
    double up = rows - cell.row() - 0.5 - offset;
    return wraps ? point(right % columns, (up % rows + rows) % rows) : point(right, up);
  }

  /** The point so many cells right of, and up from, the map's lower left corner. */
  String point(double right, double up) {
    double x = frame.originX() + (right * cos - up * sin) * frame.resolution();
    double y = frame.originY() + (right * sin + up * cos) * frame.resolution();
    return text(x) + "," + text(y);
  }

  private String text(double meters) {
    return BigDecimal.valueOf(meters)
        .setScale(decimals, RoundingMode.HALF_EVEN)
        .stripTrailingZeros()
        .toPlainString();
  }
}
