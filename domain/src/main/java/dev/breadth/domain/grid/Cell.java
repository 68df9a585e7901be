package dev.breadth.domain.grid;

import org.jspecify.annotations.Nullable;

/** A place on a grid, from 0 at the top left. On a map of one floor, the floor is 0. */
public record Cell(int floor, int row, int column) {
  public Cell(int row, int column) {
    this(0, row, column);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Cell that
        && row == that.row
        && column == that.column
        && floor == that.floor;
  }

  /** A record's own hash would give the million cells of a 1024 by 1024 map just 32,737 values. */
  @Override
  public int hashCode() {
    return (floor * 0x2C1B3C6D + row) * 0x9E3779B1 + column;
  }

  /** {@code ROW,COLUMN} on floor 0, and else {@code FLOOR,ROW,COLUMN}. */
  @Override
  public String toString() {
    return floor == 0 ? row + "," + column : floor + "," + row + "," + column;
  }
}
