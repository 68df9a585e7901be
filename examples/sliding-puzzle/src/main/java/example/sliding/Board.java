package example.sliding;

import dev.breadth.domain.failure.BadInputException;
import java.util.List;

/**
 * A board as typed, such as {@code 1,2,3/4,5,6/7,8,0}.
 *
 * @param tiles four bits a cell, row by row from the lowest bits; 0 is the gap
 */
record Board(int rows, int columns, long tiles) {
  private static final int MOST_CELLS = 16;
  private static final String EXAMPLE = "as in 1,2,3/4,5,6/7,8,0";

  static Board parse(String text) {
    String[] rows = text.split("/", -1);
    int columns = cellsOf(rows, 0).length;
    for (int row = 1; row < rows.length; row++) {
      int length = cellsOf(rows, row).length;
      if (length != columns) {
        throw new BadInputException(
            "rows must be equally long, but row 1 has length %d and row %d has length %d"
                .formatted(columns, row + 1, length));
      }
    }
    String[] cells = text.split("[,/]", -1);
    if (cells.length > MOST_CELLS) {
      throw new BadInputException(
          "a board has at most " + MOST_CELLS + " cells, and this one has " + cells.length);
    }
    return new Board(rows.length, columns, pack(cells));
  }

  private static String[] cellsOf(String[] rows, int row) {
    if (rows[row].isBlank()) {
      throw new BadInputException(
          "row " + (row + 1) + " is empty; put / only between rows, " + EXAMPLE);
    }
    return rows[row].split(",", -1);
  }

  private static long pack(String[] cells) {
    long tiles = 0;
    int[] tileOf = new int[cells.length];
    for (int cell = 0; cell < cells.length; cell++) {
      tileOf[cell] = number(cells[cell].strip());
    }
    boolean[] used = new boolean[cells.length];
    for (int cell = 0; cell < cells.length; cell++) {
      int tile = tileOf[cell];
      if (tile >= cells.length || used[tile]) {
        throw new BadInputException(
            "%d is %s; this board needs each number from 0 to %d once, with 0 for the gap"
                .formatted(
                    tile, tile >= cells.length ? "too large" : "repeated", cells.length - 1));
      }
      used[tile] = true;
      tiles |= (long) tile << (4 * cell);
    }
    return tiles;
  }

  private static int number(String word) {
    if (!word.matches("[0-9]{1,9}")) {
      throw new BadInputException(
          (word.isEmpty() ? "a cell is empty" : BadInputException.quote(word) + " is not a tile")
              + "; give numbers between commas, and 0 for the gap, "
              + EXAMPLE);
    }
    return Integer.parseInt(word);
  }

  /** The cell of the gap: the lowest four bits that are all 0. */
  static int gapOf(long tiles) {
    long ones = 0x1111_1111_1111_1111L;
    return Long.numberOfTrailingZeros((tiles - ones) & ~tiles & (ones << 3)) / 4;
  }

  /** The board of this shape with the tiles in order and the gap last. */
  Board ordered() {
    long inOrder = 0;
    for (int tile = 1; tile < cells(); tile++) {
      inOrder |= (long) tile << (4 * (tile - 1));
    }
    return new Board(rows, columns, inOrder);
  }

  int cells() {
    return rows * columns;
  }

  String shape() {
    return rows + "x" + columns;
  }

  /** Whether sliding can turn this board into another of the same shape. */
  boolean canReach(Board other) {
    // In a single row or column, no tile can pass another.
    return (rows == 1 || columns == 1)
        ? withoutGap() == other.withoutGap()
        : parity() == other.parity();
  }

  /**
   * A move swaps two cells and takes the gap one step, so the sum of the inversions and the gap's
   * row and column stays even or odd. All boards that agree in this are connected (Johnson and
   * Story, "Notes on the '15' Puzzle", 1879).
   */
  private int parity() {
    int sum = gapOf(tiles) / columns + gapOf(tiles) % columns;
    for (int cell = 0; cell < cells(); cell++) {
      for (int earlier = 0; earlier < cell; earlier++) {
        sum += tileAt(earlier) > tileAt(cell) ? 1 : 0;
      }
    }
    return sum % 2;
  }

  private long withoutGap() {
    long order = 0;
    for (int cell = 0; cell < cells(); cell++) {
      order = tileAt(cell) == 0 ? order : (order << 4) | tileAt(cell);
    }
    return order;
  }

  int tileAt(int cell) {
    return (int) (tiles >>> (4 * cell)) & 15;
  }

  /** A line for each row, with a dot for the gap. */
  List<String> lines() {
    StringBuilder text = new StringBuilder();
    for (int cell = 0; cell < cells(); cell++) {
      text.append("%3s".formatted(tileAt(cell) == 0 ? "." : tileAt(cell)));
      text.append(cell % columns == columns - 1 ? "\n" : "");
    }
    return text.toString().lines().toList();
  }

  @Override
  public String toString() {
    StringBuilder text = new StringBuilder().append(tileAt(0));
    for (int cell = 1; cell < cells(); cell++) {
      text.append(cell % columns == 0 ? '/' : ',').append(tileAt(cell));
    }
    return text.toString();
  }
}
