package dev.breadth.file.format.graph.lines;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.file.format.table.Row;
import dev.breadth.file.format.table.TextRow;
import dev.breadth.file.format.table.Values;

/**
 * Checks what follows the first two cells, where nothing says that those are the ends. Anything but
 * numbers, times and NetworkX's {@code {...}} may be the rest of a name, or the true end.
 */
final class FurtherColumns {
  private final Comments comments;
  private final Separator separator;
  private final long firstLine;
  private final int columns;

  /** The column that is checked as a cost instead, or -1. */
  private final int costColumn;

  FurtherColumns(TextRow first, Separator separator, Comments comments, int costColumn) {
    this.costColumn = costColumn;
    this.comments = comments;
    this.separator = separator;
    this.firstLine = first.line();
    this.columns = count(Row.of(first.cells()));
  }

  /** How many columns the first row has. */
  int columns() {
    return columns;
  }

  /** The cells before attributes or a comment. */
  private int count(Row row) {
    int count = Math.min(2, row.size());
    while (count < row.size()
        && (row.isEmpty(count) || !endsColumns(row.bytes()[row.begin(count)]))) {
      count++;
    }
    return count;
  }

  private boolean endsColumns(byte first) {
    return first == '{' || comments.isMark(first);
  }

  void check(Row row) {
    int count = count(row);
    for (int column = 2; column < count; column++) {
      if (column != costColumn
          && !Values.isNumberOrTime(row.bytes(), row.begin(column), row.end(column))) {
        throw notANumber(row, column, count);
      }
    }
    if (count != columns && count >= 2 && count != costColumn && separator == Separator.BLANK) {
      throw uneven(count);
    }
  }

  private BadInputException notANumber(Row row, int column, int count) {
    if (count != columns && separator == Separator.BLANK) {
      return uneven(count);
    }
    String cause =
        "%s in column %s is no number or time, so the first two columns may not be the ends; "
            .formatted(BadInputException.quote(row.text(column)), column + 1);
    String byColumns = "name the ends, as in --columns 1,2 or --columns 1," + (column + 1);
    return new BadInputException(
        separator == Separator.BLANK
            ? cause
                + "if names have spaces, put them in quotes or part them with tabs. If not, "
                + byColumns
                + ", or give --input-format adjacency for a vertex and its neighbors"
            : cause + byColumns);
  }

  private BadInputException uneven(int count) {
    return new BadInputException(
        ("it has %s columns, but line %s has %s; give --separator tab if tabs part the columns, --input-format adjacency for a vertex and its neighbors,"
                + " --header yes if that line is a header, or --input-format edges to take the first two words")
            .formatted(count, firstLine, columns));
  }
}
