package dev.breadth.spi.judge;

import dev.breadth.domain.grid.Cell;
import dev.breadth.domain.grid.Grid;
import dev.breadth.domain.grid.GridBuilder;
import dev.breadth.domain.grid.Symbol;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The map of a contest input: rows of equal length, one character a cell. */
public record Board(List<String> rows) {
  public Board {
    rows = List.copyOf(rows);
  }

  /** What each cell of a new board shows. */
  @FunctionalInterface
  public interface Painter {
    char at(int row, int column);
  }

  /** A board from rows with slashes between them, such as {@code "A./#B"}. */
  public static Board of(String rows) {
    return new Board(List.of(rows.split("/", -1)));
  }

  /** Asks the painter for each cell, row by row. */
  public static Board painted(int height, int width, Painter painter) {
    List<String> rows = new ArrayList<>();
    char[] cells = new char[width];
    for (int row = 0; row < height; row++) {
      for (int column = 0; column < width; column++) {
        cells[column] = painter.at(row, column);
      }
      rows.add(new String(cells));
    }
    return new Board(rows);
  }

  public int height() {
    return rows.size();
  }

  public int width() {
    return rows.isEmpty() ? 0 : rows.getFirst().length();
  }

  public char at(Cell cell) {
    return rows.get(cell.row()).charAt(cell.column());
  }

  /** The bottom right cell. */
  public Cell last() {
    return new Cell(height() - 1, width() - 1);
  }

  public boolean shows(char symbol) {
    return rows.stream().anyMatch(row -> row.indexOf(symbol) >= 0);
  }

  /** The cells that show a symbol, row by row. */
  public List<Cell> cellsShowing(char symbol) {
    List<Cell> cells = new ArrayList<>();
    for (int row = 0; row < height(); row++) {
      String text = rows.get(row);
      for (int column = text.indexOf(symbol);
          column >= 0;
          column = text.indexOf(symbol, column + 1)) {
        cells.add(new Cell(row, column));
      }
    }
    return cells;
  }

  public Board with(Cell cell, char symbol) {
    StringBuilder row = new StringBuilder(rows.get(cell.row()));
    row.setCharAt(cell.column(), symbol);
    List<String> changed = new ArrayList<>(rows);
    changed.set(cell.row(), row.toString());
    return new Board(changed);
  }

  /** This board with these symbols at the top left and the bottom right. */
  public Board withCorners(char first, char last) {
    return with(new Cell(0, 0), first).with(last(), last);
  }

  /**
   * This board with the symbols on different random cells, as many of them as there is room for.
   */
  public Board scattering(String symbols, Dice dice) {
    Board board = this;
    Set<Cell> taken = new HashSet<>();
    while (taken.size() < Math.min(symbols.length(), height() * width())) {
      Cell cell = new Cell(dice.between(0, height() - 1), dice.between(0, width() - 1));
      if (taken.add(cell)) {
        board = board.with(cell, symbols.charAt(taken.size() - 1));
      }
    }
    return board;
  }

  /** This board with rows and columns swapped. */
  public Board transposed() {
    return painted(width(), height(), (row, column) -> rows.get(column).charAt(row));
  }

  /** The grid that solvers search, where only {@code wall} is a wall. */
  public Grid toGrid(char wall) {
    GridBuilder builder =
        new GridBuilder(text ->
            new Symbol(text, text.charAt(0) == wall ? Symbol.Ground.WALL : Symbol.Ground.FLOOR));
    builder.expect(height(), width());
    rows.forEach(builder::addRow);
    return builder.build(/* isTyped= */ true);
  }

  /**
   * The rows with an arrow wherever a route of four moves leaves a cell that shows {@code floor},
   * and then its moves, since a route may cross itself.
   */
  public List<String> drawing(List<Cell> route, char floor) {
    char[][] cells = rows.stream().map(String::toCharArray).toArray(char[][]::new);
    StringBuilder moves = new StringBuilder();
    for (int step = 1; step < route.size(); step++) {
      Cell from = route.get(step - 1);
      Cell to = route.get(step);
      int way =
          to.row() < from.row()
              ? 0
              : to.row() > from.row() ? 1 : to.column() < from.column() ? 2 : 3;
      moves.append("UDLR".charAt(way));
      if (at(from) == floor) {
        cells[from.row()][from.column()] = "^v<>".charAt(way);
      }
    }
    List<String> lines = new ArrayList<>(Arrays.stream(cells).map(String::new).toList());
    lines.add("moves: " + (moves.isEmpty() ? "none" : moves));
    return lines;
  }
}
