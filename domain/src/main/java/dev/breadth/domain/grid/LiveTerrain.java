package dev.breadth.domain.grid;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/**
 * A terrain whose walls and costs its owner changes, from one thread and between searches. No
 * change takes longer on a larger map.
 */
public final class LiveTerrain {
  private final Terrain terrain;
  private final Footprint footprint;
  private final Floor cells;

  /** Begins as a copy. Cells that the original avoids stay closed. */
  public LiveTerrain(Terrain original) {
    this.terrain = original.editable();
    this.footprint = terrain.footprint();
    this.cells = footprint.floor();
  }

  /** The rules, which follow each change. What a search has derived from them does not. */
  public Terrain terrain() {
    return terrain;
  }

  /**
   * The rules in which blockers are walls too, but for those under the mover at an exempt position.
   * They follow each change as well.
   */
  public Terrain blockedAt(Collection<Cell> blockers, List<Cell> exempt) {
    int[] own =
        IntStream.of(Terrain.indexes(cells, exempt)).flatMap(footprint::cells).sorted().toArray();
    return terrain.closing(
        blockers.stream()
            .mapToInt(cell -> Terrain.index(cells, cell))
            .filter(cell -> Arrays.binarySearch(own, cell) < 0)
            .toArray());
  }

  public boolean isWall(Cell cell) {
    return !cells.isOpen(Terrain.index(cells, cell));
  }

  /**
   * Makes a cell wall or floor.
   *
   * @param onChange gets each position that this opens or closes
   */
  public void setWall(Cell cell, boolean isWall, IntConsumer onChange) {
    int index = Terrain.index(cells, cell);
    if (cells.isOpen(index) != isWall) {
      return;
    }
    cells.set(index, !isWall);
    if (footprint.isOneCell()) {
      onChange.accept(index);
      return;
    }
    footprint
        .positionsOver(index)
        .forEach(position -> {
          boolean isOpen =
              !isWall
                  && footprint.fits(position)
                  && footprint.cells(position).allMatch(cells::isOpen);
          if (isOpen != terrain.base().isOpen(position)) {
            terrain.base().set(position, isOpen);
            onChange.accept(position);
          }
        });
  }

  /**
   * Sets the cost of entering a cell: a number from 0, taken for the decimal that it prints as.
   *
   * @param onChange gets each position whose cost this may change
   */
  public void setCost(Cell cell, double cost, IntConsumer onChange) {
    int index = Terrain.index(cells, cell);
    terrain.costs().set(index, CellCosts.checked(cost), footprint);
    if (footprint.isOneCell()) {
      onChange.accept(index);
    } else {
      footprint.positionsOver(index).forEach(onChange);
    }
  }
}
