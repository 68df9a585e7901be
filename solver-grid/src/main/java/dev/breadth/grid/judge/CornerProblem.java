package dev.breadth.grid.judge;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.grid.Cell;
import dev.breadth.domain.route.Outcome;
import dev.breadth.domain.route.Route;
import dev.breadth.spi.judge.Board;
import dev.breadth.spi.judge.BoardLayout;
import dev.breadth.spi.judge.Cuts;
import dev.breadth.spi.judge.Dice;
import dev.breadth.spi.judge.Tokens;
import java.util.List;
import java.util.function.Supplier;

/** What the two problems share that count the cells on the way from corner to corner. */
abstract class CornerProblem extends BoardProblem {
  CornerProblem(int leastSide, int mostSide, char floor, char wall) {
    super(
        new BoardLayout(
            BoardLayout.Order.HEIGHT_FIRST, leastSide, mostSide, floor, wall, List.of()));
  }

  abstract Outcome<Route<Cell>> route(Board board, Budget budget);

  @Override
  public Board read(Tokens tokens) {
    Board board = super.read(tokens);
    if (!board.equals(withEndsInCorners(board))) {
      throw tokens.mistake(
          "a corner of the map that ends here is a wall; make the top left and the bottom right "
              + layout.floor());
    }
    return board;
  }

  @Override
  public List<String> answer(Board board, Budget budget) {
    return List.of(route(board, budget).map(route -> route.states().size()).orElse(-1).toString());
  }

  @Override
  final Board withEndsInCorners(Board bare) {
    return bare.withCorners(layout.floor(), layout.floor());
  }

  @Override
  public Board random(Dice dice) {
    return withEndsInCorners(boards().random(dice));
  }

  @Override
  public List<Supplier<Board>> smaller(Board board) {
    return Cuts.map(super.smaller(board), this::withEndsInCorners);
  }
}
