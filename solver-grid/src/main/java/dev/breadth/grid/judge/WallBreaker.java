package dev.breadth.grid.judge;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.grid.Cell;
import dev.breadth.domain.route.Outcome;
import dev.breadth.domain.route.Route;
import dev.breadth.spi.judge.Board;
import dev.breadth.spi.judge.Boards;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** The cells on a shortest route from corner to corner that may break one wall. */
public final class WallBreaker extends CornerProblem {
  public WallBreaker() {
    super(1, 1_000, '0', '1');
  }

  @Override
  public String id() {
    return "boj-2206";
  }

  @Override
  public String summary() {
    return "Cells on a shortest route from corner to corner, breaking at most one wall.";
  }

  @Override
  Outcome<Route<Cell>> route(Board board, Budget budget) {
    return navigator(board).breaking(1).build().search(new Cell(0, 0), board.last()).path(budget);
  }

  @Override
  List<Supplier<Board>> smallEdgeCases() {
    return Boards.bothWays(
        "0",
        "00",
        "010",
        "0110",
        "01010",
        "01/10",
        "011/110",
        "00/10/00/01/00", // Breaking only saves a detour.
        "00/10/00/11/00", // The first wall tempts, but the break is needed later.
        "00/10/10/00/01/01/00", // It has to go back.
        "000/110/000/011/010");
  }

  @Override
  public List<String> explain(Board board, Budget budget) {
    Outcome<Route<Cell>> route = route(board, budget);
    List<String> lines =
        new ArrayList<>(drawing(board, route, "every route would break two walls or more"));
    for (Cell cell : route.map(Route::states).orElse(List.of())) {
      if (board.at(cell) == layout.wall()) {
        lines.add("it breaks the wall at " + cell + " (row and column, from 0)");
      }
    }
    return lines;
  }
}
