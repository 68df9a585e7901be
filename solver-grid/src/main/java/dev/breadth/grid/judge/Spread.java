package dev.breadth.grid.judge;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.grid.Cell;
import dev.breadth.grid.DistanceMap;
import dev.breadth.grid.GridSearch;
import dev.breadth.spi.judge.Board;
import dev.breadth.spi.judge.BoardLayout;
import dev.breadth.spi.judge.BoardLayout.Mark;
import dev.breadth.spi.judge.Boards;
import dev.breadth.spi.judge.Dice;
import dev.breadth.spi.judge.Tokens;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Supplier;

/** How long many sources take to reach every open cell. On the board, {@code #} stands for -1. */
public final class Spread extends BoardProblem {
  private static final char SOURCE = '1';
  private static final char WAITING = '0';
  private static final char BLOCKED = '#';
  private static final int MOST_SIDE = 1_000;

  public Spread() {
    super(
        new BoardLayout(
            BoardLayout.Order.WIDTH_FIRST,
            2,
            MOST_SIDE,
            WAITING,
            BLOCKED,
            List.of(Mark.atLeast(0, SOURCE))));
  }

  @Override
  public String id() {
    return "boj-7576";
  }

  @Override
  public String summary() {
    return "Steps for many sources to spread to every open cell of a map.";
  }

  @Override
  public Board read(Tokens tokens) {
    BoardLayout.Size size = layout.readSize(tokens);
    List<String> rows = new ArrayList<>();
    while (rows.size() < size.height()) {
      List<String> values = tokens.restOfLine("row " + (rows.size() + 1) + " of " + size.height());
      layout.requireWidth(tokens, values.size(), size);
      StringBuilder row = new StringBuilder();
      values.forEach(value -> row.append(symbol(value, tokens)));
      rows.add(row.toString());
    }
    Board board = new Board(rows);
    if (!board.shows(SOURCE) && !board.shows(WAITING)) {
      throw tokens.mistake("every cell of the map that ends here is -1; make at least one 0 or 1");
    }
    return board;
  }

  private static char symbol(String value, Tokens tokens) {
    return switch (value) {
      case "1" -> SOURCE;
      case "0" -> WAITING;
      case "-1" -> BLOCKED;
      default ->
          throw tokens.mistake(
              BadInputException.quote(value) + " is no value of this problem; use 1, 0 and -1");
    };
  }

  @Override
  public String write(Board board) {
    StringBuilder text = new StringBuilder(layout.sizeLine(board));
    for (String row : board.rows()) {
      for (int column = 0; column < row.length(); column++) {
        char symbol = row.charAt(column);
        text.append(symbol == BLOCKED ? "-1" : symbol == SOURCE ? "1" : "0")
            .append(column + 1 < row.length() ? ' ' : '\n');
      }
    }
    return text.toString();
  }

  @Override
  public List<String> answer(Board board, Budget budget) {
    if (!board.shows(SOURCE)) {
      return List.of("-1");
    }
    List<Long> layers = search(board).layers(budget);
    long reached = layers.stream().mapToLong(Long::longValue).sum();
    long open =
        board.rows().stream()
            .flatMapToInt(String::chars)
            .filter(symbol -> symbol != BLOCKED)
            .count();
    return List.of(Integer.toString(reached == open ? layers.size() - 1 : -1));
  }

  private GridSearch search(Board board) {
    return navigator(board).build().search(board.cellsShowing(SOURCE), List.of());
  }

  @Override
  List<Supplier<Board>> smallEdgeCases() {
    return Boards.bothWays(
        "11/11",
        "00/00",
        "10/00",
        "00/01",
        "1#/##",
        "0#/##",
        "1#/#1",
        "1#/#0",
        "#1/0#",
        "100/001",
        "1#0/000",
        "1#1/0#0",
        "10001/#####");
  }

  @Override
  public List<Supplier<Board>> edgeCases() {
    List<Supplier<Board>> cases = new ArrayList<>(super.edgeCases());
    cases.add(() ->
        Board.painted(
            MOST_SIDE, MOST_SIDE, (row, column) -> (row + column) % 2 == 0 ? SOURCE : WAITING));
    return cases;
  }

  @Override
  Board withEndsInCorners(Board bare) {
    return bare.with(new Cell(0, 0), SOURCE);
  }

  /** Scattered walls nearly always cut some cell off, so most maps have such cells walled up. */
  @Override
  public Board random(Dice dice) {
    Board bare = boards().random(dice);
    Board board =
        bare.scattering("1".repeat(dice.between(1, dice.chance(70) ? 3 : bare.width())), dice);
    if (dice.chance(25)) {
      return board;
    }
    DistanceMap reached = search(board).distances(Budget.unlimited());
    return Board.painted(
        board.height(),
        board.width(),
        (row, column) ->
            reached.depthOf(new Cell(row, column)).isPresent()
                ? board.at(new Cell(row, column))
                : BLOCKED);
  }

  @Override
  public List<String> explain(Board board, Budget budget) {
    if (!board.shows(SOURCE)) {
      return List.of("there is no source");
    }
    DistanceMap depths = search(board).distances(budget);
    List<String> lines =
        new ArrayList<>(
            List.of("the step that reaches each cell (# is blocked, ? is never reached):"));
    for (int row = 0; row < board.height(); row++) {
      StringBuilder line = new StringBuilder();
      for (int column = 0; column < board.width(); column++) {
        Cell cell = new Cell(row, column);
        OptionalInt depth = depths.depthOf(cell);
        String shown =
            depth.isPresent()
                ? Integer.toString(depth.getAsInt())
                : board.at(cell) == BLOCKED ? "#" : "?";
        line.append(" ".repeat(Math.max(1, 3 - shown.length()))).append(shown);
      }
      lines.add(line.toString());
    }
    return List.copyOf(lines);
  }
}
