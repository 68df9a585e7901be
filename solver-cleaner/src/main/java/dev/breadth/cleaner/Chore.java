package dev.breadth.cleaner;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.grid.Cell;
import dev.breadth.domain.grid.Grid;
import dev.breadth.domain.grid.Mover;
import dev.breadth.domain.grid.Terrain;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * What a cleaner is asked to do.
 *
 * @param stops the cells to step on, in any order; repeats count once
 * @param skipsUnreachable whether stops that are cut off are left out, instead of barring any walk
 * @param isBeside whether a stop, or an {@link Ending.At}, is also reached from any cell that
 *     shares a side with it
 */
public record Chore(
    Terrain terrain,
    Cell start,
    List<Cell> stops,
    Ending ending,
    boolean skipsUnreachable,
    boolean isBeside) {
  public Chore(
      Terrain terrain, Cell start, List<Cell> stops, Ending ending, boolean skipsUnreachable) {
    this(terrain, start, stops, ending, skipsUnreachable, /* isBeside= */ false);
  }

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
    return of(Terrain.of(room.floor(), Mover.PLAIN), starts.getFirst(), room.cellsShowing("*"));
  }

  public Chore withEnding(Ending end) {
    return new Chore(terrain, start, stops, end, skipsUnreachable, isBeside);
  }

  public Chore skippingUnreachable() {
    return new Chore(terrain, start, stops, ending, /* skipsUnreachable= */ true, isBeside);
  }

  /** The same chore, with stops that may be walls, as items on shelves are. */
  public Chore fromBeside() {
    return new Chore(terrain, start, stops, ending, skipsUnreachable, /* isBeside= */ true);
  }

  /**
   * The positions from which a cell is reached, ascending. The mover may not be able to stand on
   * them.
   */
  int[] positionsVisiting(Cell cell) {
    int own = Terrain.index(terrain.base(), cell);
    return isBeside ? terrain.positionsBeside(own).sorted().toArray() : new int[] {own};
  }

  /**
   * The stops that a walk visits first after each number of steps. A leg may pass stops whose turn
   * comes later, so the order that was planned will not do.
   */
  SortedMap<Integer, List<Cell>> visitsAlong(List<Cell> cells) {
    Map<Integer, List<Cell>> stopsByPosition = new HashMap<>();
    Set<Cell> left = new LinkedHashSet<>(stops);
    for (Cell stop : left) {
      for (int position : positionsVisiting(stop)) {
        stopsByPosition.computeIfAbsent(position, _ -> new ArrayList<>()).add(stop);
      }
    }
    SortedMap<Integer, List<Cell>> visits = new TreeMap<>();
    for (int step = 0; step < cells.size(); step++) {
      for (Cell stop :
          stopsByPosition.getOrDefault(terrain.base().index(cells.get(step)), List.of())) {
        if (left.remove(stop)) {
          visits.computeIfAbsent(step, _ -> new ArrayList<>()).add(stop);
        }
      }
    }
    return visits;
  }

  /** The cells on which a walk stands as it visits its stops. */
  Set<Cell> haltsAlong(Walk walk) {
    List<Cell> cells = walk.route().states();
    return visitsAlong(cells).keySet().stream().map(cells::get).collect(Collectors.toSet());
  }
}
