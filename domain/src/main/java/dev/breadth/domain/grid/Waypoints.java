package dev.breadth.domain.grid;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.route.Route;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The cells of a route at which a line through it bends.
 *
 * @param cells both ends included
 * @param length of the straight lines between their centers, in cells. A portal or a change of
 *     floor adds none
 */
public record Waypoints(List<Cell> cells, double length) {
  public Waypoints {
    cells = List.copyOf(cells);
  }

  /**
   * Whether routes of this mover can be smoothed: it has four or eight moves, and does not wrap.
   */
  public static boolean suit(Mover mover) {
    return !mover.wraps() && (mover.moves() == MoveSet.FOUR || mover.moves() == MoveSet.EIGHT);
  }

  /**
   * Shortens a route by straight lines along which the mover touches no wall. Such a line goes
   * against no arrow, and crosses no cell dearer than the cheapest of those that it replaces. No
   * waypoint can be left out, though other ones may make a shorter line.
   *
   * @param kept cells that stay waypoints, such as the stops of a round
   * @throws IllegalArgumentException if waypoints do not {@link #suit} the mover
   */
  public static Waypoints along(Terrain terrain, Route<Cell> route, Set<Cell> kept, Budget budget) {
    if (!suit(terrain.mover())) {
      throw new IllegalArgumentException(
          "waypoints need four or eight moves, and edges that do not join");
    }
    List<Cell> states = route.states();
    List<Cell> cells = new ArrayList<>(List.of(states.getFirst()));
    Set<Cell> unvisited = new HashSet<>(kept);
    unvisited.remove(states.getFirst());
    double length = 0;
    for (int begin = 0, end = 1; end < states.size(); end++) {
      boolean isStop = unvisited.remove(states.get(end));
      if (!isWithinFloor(route, end - 1)) {
        cells.add(states.get(end));
        begin = end;
      } else if (isStop || end == states.size() - 1 || !isWithinFloor(route, end)) {
        for (Cell bend : new Smoothing(terrain, states.subList(begin, end + 1), budget).bends()) {
          Cell last = cells.getLast();
          length += StrictMath.hypot(bend.row() - last.row(), bend.column() - last.column());
          cells.add(bend);
        }
        begin = end;
      }
    }
    return new Waypoints(cells, length);
  }

  private static boolean isWithinFloor(Route<Cell> route, int move) {
    return Passages.directions(route.moves().get(move)) != 0;
  }
}
