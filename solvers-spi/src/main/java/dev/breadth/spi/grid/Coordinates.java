package dev.breadth.spi.grid;

/** How users write a cell. */
public enum Coordinates {
  /** From 0 at the top left. */
  ROW_COLUMN,
  /** The column, then the row. */
  XY,
  /** Meters in a robot's map, whose y axis points up. */
  WORLD
}
