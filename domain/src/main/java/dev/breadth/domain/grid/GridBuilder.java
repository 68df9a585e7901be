package dev.breadth.domain.grid;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.kernel.collection.NarrowInts;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * Collects a {@link Grid} row by row. A mistake is a {@link BadInputException} that names no place.
 */
public final class GridBuilder {
  private static final int ASCII = 128;

  /** More than these, and the file is likelier to be a table of something else. */
  private static final int MOST_OTHER_THAN_NUMBERS = 256;

  private static final int MOST_SYMBOLS = 1 << 24;

  private final Function<String, Symbol> legend;
  private final List<Symbol> symbols = new ArrayList<>();
  private final Map<String, Integer> indexOfText = new HashMap<>();
  private final int[] indexOfAscii = new int[ASCII]; // index + 1; 0 sends it the slow way
  private NarrowInts cells = NarrowInts.zeros(0, "the map");
  private long[] lines = {};
  private int rowsWithLines;
  private int othersThanNumbers;
  private int rows;
  private int columns;

  /** {@code legend} says what each symbol means. */
  public GridBuilder(Function<String, Symbol> legend) {
    this.legend = legend;
  }

  public int rows() {
    return rows;
  }

  public int columns() {
    return columns;
  }

  /** Makes room for a map whose size is known beforehand. Rows must then have that many cells. */
  public void expect(long expectedRows, long expectedColumns) {
    requireSize(expectedRows, expectedColumns);
    columns = (int) expectedColumns;
    // A header may lie, so a huge map earns its memory as its rows arrive.
    cells = cells.copy((int) Math.min(expectedRows * expectedColumns, 1 << 24));
  }

  /** Adds a row with one character a cell. */
  public void addRow(String packed) {
    int at = beginRow(packed.codePointCount(0, packed.length()));
    for (int offset = 0; offset < packed.length(); offset++) {
      char c = packed.charAt(offset);
      if (c < ASCII && indexOfAscii[c] != 0) {
        cells.set(at++, indexOfAscii[c] - 1);
      } else {
        int codePoint = packed.codePointAt(offset);
        offset += Character.charCount(codePoint) - 1;
        cells.set(at++, indexOf(Character.toString(codePoint)));
      }
    }
  }

  /** Adds a row of symbols of any length, each in its {@link Symbol#plain} spelling. */
  public void addRow(List<String> row) {
    int at = beginRow(row.size());
    for (String text : row) {
      cells.set(at++, indexOf(Symbol.plain(text)));
    }
  }

  /**
   * Notes the line of the file that holds the rows since the last call, for messages about cells.
   */
  public void noteLine(long line) {
    if (rows > lines.length) {
      lines = Arrays.copyOf(lines, 2 * rows);
    }
    Arrays.fill(lines, rowsWithLines, rows, line);
    rowsWithLines = rows;
  }

  private int beginRow(int length) {
    if (columns != 0 && length != columns) {
      throw new BadInputException(
          "this row has "
              + length
              + " cells, but the map is "
              + columns
              + " wide; make all rows equally long"
              + (rows == 1 || rows == 2
                  ? ", or remove any title, column names and row numbers"
                  : ""));
    }
    requireSize(rows + 1L, length);
    columns = length;
    int end = ++rows * columns;
    if (end > cells.length()) {
      cells = cells.copy((int) Math.min(Grid.MOST_CELLS, Math.max(end, cells.length() * 3L / 2)));
    }
    return end - columns;
  }

  private static void requireSize(long rows, long columns) {
    Optional<String> problem = Grid.sizeProblem(rows, columns);
    if (problem.isPresent()) {
      throw new BadInputException(problem.get());
    }
  }

  private int indexOf(String text) {
    Integer index = indexOfText.get(text);
    if (index == null) {
      requireRoomFor(text);
      index = symbols.size();
      symbols.add(legend.apply(text));
      indexOfText.put(text, index);
      if (text.length() == 1 && text.charAt(0) < ASCII) {
        indexOfAscii[text.charAt(0)] = index + 1;
      }
    }
    return index;
  }

  private void requireRoomFor(String symbol) {
    if (Symbol.number(symbol).isEmpty() && ++othersThanNumbers > MOST_OTHER_THAN_NUMBERS) {
      throw new BadInputException(
          "a map may show "
              + MOST_OTHER_THAN_NUMBERS
              + " different symbols at most, besides numbers; is this a map?");
    }
    if (symbols.size() == MOST_SYMBOLS) {
      throw new BadInputException(
          "a map may show " + MOST_SYMBOLS + " different numbers at most; round them");
    }
  }

  /** The grid; the builder must not be used again. */
  public Grid build(boolean isTyped) {
    requireSize(rows, columns);
    return new Grid(
        rows,
        columns,
        cells,
        symbols,
        isTyped,
        Optional.empty(),
        Arrays.copyOf(lines, rowsWithLines));
  }
}
