package dev.breadth.cleaner;

import dev.breadth.domain.grid.Cell;

/** Where a walk has to end. */
public sealed interface Ending {
  /** On the last stop, whichever that is. */
  record Anywhere() implements Ending {}

  /** Back at the start. */
  record AtStart() implements Ending {}

  /** On one cell. */
  record At(Cell cell) implements Ending {}
}
