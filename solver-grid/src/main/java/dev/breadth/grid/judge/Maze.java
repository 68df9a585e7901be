package dev.breadth.grid.judge;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.grid.Cell;
import dev.breadth.domain.route.Outcome;
import dev.breadth.domain.route.Route;
import dev.breadth.spi.judge.Board;
import dev.breadth.spi.judge.Boards;
import dev.breadth.spi.judge.Tokens;
import java.util.List;
import java.util.function.Supplier;

/** The cells on a shortest route from corner to corner, where there always is one. */
public final class Maze extends CornerProblem {
  public Maze() {
    super(2, 100, '1', '0');
  }

  @Override
  public String id() {
    return "boj-2178";
  }

  @Override
  public String summary() {
    return "Cells on a shortest route through a maze, from corner to corner.";
  }

  @Override
  public Board read(Tokens tokens) {
    Board board = super.read(tokens);
    if (!route(board, Budget.unlimited()).isFound()) {
      throw tokens.mistake(
          "no route crosses the map that ends here, but this problem promises one; open a way of 1s");
    }
    return board;
  }

  @Override
  Outcome<Route<Cell>> route(Board board, Budget budget) {
    return navigator(board).build().search(new Cell(0, 0), board.last()).path(budget);
  }

  @Override
  List<Supplier<Board>> smallEdgeCases() {
    return Boards.bothWays(
        "11/11",
        "11/01",
        "111/001",
        "111/101/111",
        "11/01/11/10/11", // It has to go back.
        "1111/1001/1011/1110/0011");
  }

  @Override
  public List<String> explain(Board board, Budget budget) {
    return drawing(board, route(board, budget), "there is no route");
  }
}
