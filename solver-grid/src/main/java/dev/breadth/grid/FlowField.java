package dev.breadth.grid;

import dev.breadth.domain.grid.Cell;
import dev.breadth.domain.grid.Floor;
import dev.breadth.domain.grid.Terrain;
import java.util.Optional;
import java.util.function.IntUnaryOperator;

/**
 * For every cell, the next step of its best route to a goal. Each look-up takes constant time. It
 * is immutable, so later changes of the map do not affect it, and any thread may read it.
 */
public final class FlowField {
  /** What {@link #next(int)} gives where there is no step. */
  public static final int NO_STEP = -1;

  private final Floor floor;
  private final IntUnaryOperator nextPositions;

  FlowField(Floor floor, IntUnaryOperator nextPositions) {
    this.floor = floor;
    this.nextPositions = nextPositions;
  }

  /** Empty at a goal, on a wall, outside the map, and where no goal is within reach. */
  public Optional<Cell> next(Cell cell) {
    int next = floor.contains(cell) ? nextPositions.applyAsInt(floor.index(cell)) : Terrain.NOWHERE;
    return next == Terrain.NOWHERE ? Optional.empty() : Optional.of(floor.cell(next));
  }

  /**
   * The same without an allocation, or {@link #NO_STEP}. A cell's number is {@code row * columns +
   * column}, where the rows of a floor count on from those of the one before.
   */
  public int next(int cellNumber) {
    int row = cellNumber / floor.columns();
    if (cellNumber < 0 || row >= floor.floors() * floor.rows()) {
      return NO_STEP;
    }
    int next =
        nextPositions.applyAsInt(
            floor.index(row / floor.rows(), row % floor.rows(), cellNumber % floor.columns()));
    return next == Terrain.NOWHERE
        ? NO_STEP
        : (floor.floor(next) * floor.rows() + floor.row(next)) * floor.columns()
            + floor.column(next);
  }
}
