package dev.breadth.cleaner;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.grid.Cell;
import dev.breadth.domain.grid.Grid;
import dev.breadth.domain.grid.Mover;
import dev.breadth.domain.grid.Terrain;
import java.util.List;

/**
 * What a cleaner is asked to do.
 *
 * @param stops the cells to step on, in any order; repeats count once
 * @param skipsUnreachable whether stops that are cut off are left out, instead of barring any walk
 */
public record Chore(
    Terrain terrain, Cell start, List<Cell> stops, Ending ending, boolean skipsUnreachable) {

  /** Visits all the stops, and ends anywhere. */
  public static Chore of(Terrain terrain, Cell start, List<Cell> stops) {
    return new Chore(terrain, start, stops, new Ending.Anywhere(), /* skipsUnreachable= */ false);
  }

  /**
   * The contest's chore: from {@code o} to every {@code *}, with four moves.
   *
   * @throws BadInputException unless the room has exactly one {@code o}
   */
  public static Chore in(Grid room) {
    List<Cell> starts = room.cellsShowing("o");
    if (starts.size() != 1) {
      throw new BadInputException("the room has " + starts.size() + " starts; mark one cell 'o'");
    }
    return of(Terrain.of(room.floor(), Mover.PLAIN), starts.get(0), room.cellsShowing("*"));
  }

  public Chore withEnding(Ending end) {
    return new Chore(terrain, start, stops, end, skipsUnreachable);
  }

  public Chore skippingUnreachable() {
    return new Chore(terrain, start, stops, ending, /* skipsUnreachable= */ true);
  }
}
