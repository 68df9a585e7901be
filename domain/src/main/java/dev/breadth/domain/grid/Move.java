package dev.breadth.domain.grid;

/** One move, as the rows and columns that it adds to a position. */
public record Move(String label, int rows, int columns) {
  /** Whether it goes to a cell that touches only at a corner. */
  public boolean isDiagonal() {
    return Math.abs(rows) == 1 && Math.abs(columns) == 1;
  }
}
