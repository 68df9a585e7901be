package dev.breadth.domain.picture;

import dev.breadth.domain.grid.Cell;
import dev.breadth.domain.grid.Grid;
import dev.breadth.domain.grid.Legend;
import java.math.BigDecimal;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * What the picture of a map shows besides its walls, search, route and pins.
 *
 * @param moves the labels of the route's moves, which tell a step from a jump
 * @param waypoints those of the smoothed route; empty if it was not smoothed
 * @param reaches the targets and stops that the route reaches from beside them
 */
public record MapFeatures(
    Function<Cell, Sign> signs, List<String> moves, List<Cell> waypoints, List<Reach> reaches) {
  public static final MapFeatures NONE =
      new MapFeatures(_ -> Sign.NONE, List.of(), List.of(), List.of());

  /** What is painted on a cell of the floor. */
  public enum Sign {
    UP,
    DOWN,
    LEFT,
    RIGHT,
    /** Its symbol has a cost above 1. */
    DEAR,
    NONE
  }

  /** A cell that counts as reached from another. */
  public record Reach(Cell from, Cell to) {}

  /** The signs that a legend gives to a map. */
  public static Function<Cell, Sign> signsOf(Grid grid, Legend legend) {
    return cell -> {
      String symbol = grid.symbols().get(grid.symbolIndexAt(cell)).text();
      if (legend.isOneWay() && Legend.ARROWS.contains(symbol)) {
        return List.of(Sign.UP, Sign.DOWN, Sign.LEFT, Sign.RIGHT)
            .get(Legend.ARROWS.indexOf(symbol));
      }
      return legend.costs().getOrDefault(symbol, BigDecimal.ONE).compareTo(BigDecimal.ONE) > 0
          ? Sign.DEAR
          : Sign.NONE;
    };
  }

  /** A pin with its symbol on each stair and portal. */
  public static List<MapPicture.Pin> passagesOf(Grid grid, Legend legend) {
    return Stream.concat(legend.stairs().stream(), legend.portals().stream())
        .distinct()
        .sorted()
        .flatMap(symbol ->
            MapPicture.Pin.onEach(grid.cellsShowing(symbol), MapPicture.Role.PASSAGE, symbol)
                .stream())
        .toList();
  }

  /** Whether the route's move after so many steps goes through a portal or to another floor. */
  public boolean isJump(int step) {
    return step < moves.size() && List.of("portal", "below", "above").contains(moves.get(step));
  }
}
