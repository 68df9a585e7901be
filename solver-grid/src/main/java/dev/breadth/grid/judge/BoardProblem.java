package dev.breadth.grid.judge;

import dev.breadth.domain.grid.Cell;
import dev.breadth.domain.route.Outcome;
import dev.breadth.domain.route.Route;
import dev.breadth.grid.Navigator;
import dev.breadth.spi.judge.Board;
import dev.breadth.spi.judge.BoardCuts;
import dev.breadth.spi.judge.BoardLayout;
import dev.breadth.spi.judge.Boards;
import dev.breadth.spi.judge.Cuts;
import dev.breadth.spi.judge.JudgeProblem;
import dev.breadth.spi.judge.Tokens;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** What the problems whose input is one map share. */
abstract class BoardProblem implements JudgeProblem<Board> {
  final BoardLayout layout;

  BoardProblem(BoardLayout layout) {
    this.layout = layout;
  }

  @Override
  public Board read(Tokens tokens) {
    return layout.read(tokens);
  }

  @Override
  public String write(Board board) {
    return layout.write(board);
  }

  @Override
  public List<Supplier<Board>> edgeCases() {
    List<Supplier<Board>> cases = new ArrayList<>(smallEdgeCases());
    cases.addAll(Cuts.map(boards().extremes(), this::withEndsInCorners));
    return cases;
  }

  @Override
  public List<Supplier<Board>> smaller(Board board) {
    return BoardCuts.of(board, layout);
  }

  abstract List<Supplier<Board>> smallEdgeCases();

  /** Makes an input of a bare map, whose top left and bottom right are joined. */
  abstract Board withEndsInCorners(Board bare);

  final Navigator.Builder navigator(Board board) {
    return Navigator.on(board.toGrid(layout.wall()));
  }

  final Boards boards() {
    return new Boards(layout);
  }

  /** The route on the map, or else {@code whyNot}. */
  final List<String> drawing(Board board, Outcome<Route<Cell>> route, String whyNot) {
    return route
        .map(found -> board.drawing(found.states(), layout.floor()))
        .orElse(List.of(whyNot));
  }
}
