package dev.breadth.domain.grid;

/** A place on a grid, from 0 at the top left. */
public record Cell(int row, int column) {
  @Override
  public String toString() {
    return row + "," + column;
  }
}
