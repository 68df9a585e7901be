package dev.breadth.grid.judge;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.grid.Cell;
import dev.breadth.domain.route.Outcome;
import dev.breadth.domain.route.Route;
import dev.breadth.spi.judge.Board;
import dev.breadth.spi.judge.BoardLayout;
import dev.breadth.spi.judge.BoardLayout.Mark;
import dev.breadth.spi.judge.Boards;
import dev.breadth.spi.judge.Dice;
import dev.breadth.spi.judge.Flaws;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Any shortest route from A to B, as a word of moves. */
public final class Labyrinth extends BoardProblem {
  public Labyrinth() {
    super(
        new BoardLayout(
            BoardLayout.Order.HEIGHT_FIRST,
            1,
            1_000,
            '.',
            '#',
            List.of(Mark.once('A'), Mark.once('B'))));
  }

  @Override
  public String id() {
    return "cses-1193";
  }

  @Override
  public String summary() {
    return "A shortest route from A to B on a map, as a word of L, R, U and D.";
  }

  @Override
  public List<String> answer(Board board, Budget budget) {
    return route(board, budget)
        .map(route -> List.of("YES", Long.toString(route.steps()), String.join("", route.moves())))
        .orElse(List.of("NO"));
  }

  private Outcome<Route<Cell>> route(Board board, Budget budget) {
    return navigator(board)
        .build()
        .search(board.cellsShowing('A'), board.cellsShowing('B'))
        .path(budget);
  }

  @Override
  public Optional<String> firstFlaw(Board board, List<String> expected, List<String> actual) {
    if (expected.size() < 3 || actual.size() < 3 || !actual.get(0).equals(expected.get(0))) {
      return Flaws.firstDifference(expected, actual);
    }
    String moves = String.join("", actual.subList(2, actual.size()));
    return Flaws.ofRoute(illegality(board, moves), moves.length(), expected.get(2).length())
        .or(() -> Flaws.ofStatedLength(expected.get(1), actual.get(1)));
  }

  private Optional<String> illegality(Board board, String moves) {
    Cell at = board.cellsShowing('A').getFirst();
    for (int step = 0; step < moves.length(); step++) {
      char move = moves.charAt(step);
      Cell next = new Cell(at.row() + offset(move, 'U', 'D'), at.column() + offset(move, 'L', 'R'));
      Optional<String> flaw = flawOfStep(board, at, next);
      if (flaw.isPresent()) {
        return Optional.of(
            "step "
                + (step + 1)
                + ", '"
                + Character.toString(moves.codePointAt(step))
                + "' from "
                + at
                + ", "
                + flaw.get());
      }
      at = next;
    }
    return board.at(at) == 'B'
        ? Optional.empty()
        : Optional.of("it ends at " + at + ", which is not B");
  }

  private static int offset(char move, char back, char forth) {
    return move == back ? -1 : move == forth ? 1 : 0;
  }

  private Optional<String> flawOfStep(Board board, Cell from, Cell to) {
    if (to.equals(from)) {
      return Optional.of("is none of L, R, U and D");
    }
    if (to.row() < 0
        || to.row() >= board.height()
        || to.column() < 0
        || to.column() >= board.width()) {
      return Optional.of("leaves the map");
    }
    return board.at(to) == layout.wall() ? Optional.of("runs into a wall") : Optional.empty();
  }

  @Override
  List<Supplier<Board>> smallEdgeCases() {
    return Boards.bothWays(
        "AB",
        "BA",
        "A#B",
        "A./.B",
        "A#/#B",
        "#A/B#",
        "A#B/...",
        ".../B#A",
        ".../.#./.AB",
        "A../.../B..");
  }

  @Override
  Board withEndsInCorners(Board bare) {
    return bare.withCorners('A', 'B');
  }

  @Override
  public Board random(Dice dice) {
    return boards().random(dice).scattering("AB", dice);
  }

  @Override
  public List<String> explain(Board board, Budget budget) {
    return drawing(board, route(board, budget), "walls cut B off from A");
  }
}
