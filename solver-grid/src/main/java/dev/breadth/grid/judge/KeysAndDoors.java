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
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** The fewest moves to an exit, through doors that open to their keys. */
public final class KeysAndDoors extends BoardProblem {
  private static final String KEYS = "abcdef";
  private static final String DOORS = "ABCDEF";
  private static final char START = '0';
  private static final char EXIT = '1';

  public KeysAndDoors() {
    super(new BoardLayout(BoardLayout.Order.HEIGHT_FIRST, 1, 50, '.', '#', marks()));
  }

  private static List<Mark> marks() {
    List<Mark> marks = new ArrayList<>(List.of(Mark.once(START), Mark.atLeast(1, EXIT)));
    (KEYS + DOORS).chars().forEach(letter -> marks.add(Mark.atLeast(0, (char) letter)));
    return marks;
  }

  @Override
  public String id() {
    return "boj-1194";
  }

  @Override
  public String summary() {
    return "Fewest moves to an exit of a maze with keys and doors.";
  }

  @Override
  public List<String> answer(Board board, Budget budget) {
    return List.of(route(board, budget).map(Route::steps).orElse(-1L).toString());
  }

  private Outcome<Route<Cell>> route(Board board, Budget budget) {
    return navigator(board)
        .keys(KEYS)
        .build()
        .search(board.cellsShowing(START), board.cellsShowing(EXIT))
        .path(budget);
  }

  @Override
  List<Supplier<Board>> smallEdgeCases() {
    List<Supplier<Board>> cases =
        new ArrayList<>(
            Boards.bothWays(
                "01", "10", "1..01", "0A1", "0bA1",
                "0Aa1", // No key, the wrong key, and a key behind its own door.
                "f0F1",
                "0aaAA1", // Back over the start, and a key that is neither spent nor added up.
                "bA0aB1", "0#/#1", "#0/1#"));
    cases.add(() -> Board.of("fEdCbA0aBcDeF1"));
    cases.add(() -> everyStateReached());
    cases.add(() -> longestRoute());
    return cases;
  }

  /** The keys lie at the two ends of the longest corridor by turns, so it is walked seven times. */
  private Board longestRoute() {
    int side = layout.mostSide();
    Board zigzag = withEndsInCorners(boards().zigzag(side, side));
    List<Cell> corridor = route(zigzag, Budget.unlimited()).orElseThrow().states();
    String near = "fEdCbA0";
    String far = "aBcDeF1";
    String symbols = near + ".".repeat(corridor.size() - near.length() - far.length()) + far;
    Board board = Board.painted(side, side, (_, _) -> layout.wall());
    for (int at = 0; at < corridor.size(); at++) {
      board = board.with(corridor.get(at), symbols.charAt(at));
    }
    return board;
  }

  /** All keys lie in the open and the exit is walled in, so a search has to visit every state. */
  private Board everyStateReached() {
    int side = layout.mostSide();
    return withEndsInCorners(boards().open(side, side).scattering(KEYS + DOORS, new Dice(0, 1)))
        .with(new Cell(side - 1, side - 2), layout.wall())
        .with(new Cell(side - 2, side - 1), layout.wall());
  }

  @Override
  Board withEndsInCorners(Board bare) {
    return bare.withCorners(START, EXIT);
  }

  @Override
  public Board random(Dice dice) {
    Board bare = boards().random(dice);
    StringBuilder marks = new StringBuilder("01");
    int kinds = dice.between(1, Math.min(KEYS.length(), 1 + bare.height() * bare.width() / 8));
    for (int kind : dice.shuffled(List.of(0, 1, 2, 3, 4, 5)).subList(0, kinds)) {
      marks.append(KEYS.substring(kind, kind + 1).repeat(dice.pick(List.of(0, 1, 1, 1, 2))));
      // Only many doors stand in the way on an open map.
      marks.append(
          DOORS
              .substring(kind, kind + 1)
              .repeat(dice.between(1, 1 + bare.height() * bare.width() / (4 * kinds))));
    }
    return bare.scattering(marks + "1".repeat(dice.chance(30) ? 2 : 0), dice);
  }

  @Override
  public List<String> explain(Board board, Budget budget) {
    return drawing(
        board, route(board, budget), "no exit can be reached, even with every key within reach");
  }
}
