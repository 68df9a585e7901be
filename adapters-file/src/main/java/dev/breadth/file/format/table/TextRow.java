package dev.breadth.file.format.table;

import dev.breadth.domain.failure.BadInputException;
import java.util.List;

/**
 * A row whose cells are strings.
 *
 * @param line where it begins, from 1
 * @param lastLine where it ends, which is later if a cell holds line breaks
 * @param isSpaced whether blanks part its cells in the file
 */
public record TextRow(long line, long lastLine, List<String> cells, boolean isSpaced) {
  /** A row of a table. */
  public TextRow(long line, long lastLine, List<String> cells) {
    this(line, lastLine, cells, false);
  }

  /** A cell past the end of the row is empty. */
  public String cell(int column) {
    return column < cells.size() ? cells.get(column) : "";
  }

  /** How many cells are not empty. */
  public int filled() {
    int filled = 0;
    for (String cell : cells) {
      filled += cell.isEmpty() ? 0 : 1;
    }
    return filled;
  }

  /** The cells in one line, for a message. */
  public String quoted() {
    return BadInputException.quote(String.join(isSpaced ? " " : ",", cells));
  }
}
