package dev.breadth.file.format.grid;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.grid.Grid;
import dev.breadth.domain.grid.GridBuilder;
import dev.breadth.spi.input.Line;
import dev.breadth.spi.input.Series;
import java.util.Optional;

/** Reads as many rows as a header states. */
final class StatedRows {
  private StatedRows() {}

  /** {@code advice} ends a message about a row that does not fit. */
  static Grid read(
      SizeLine size, Series<Line> lines, GridBuilder grid, boolean isTyped, String advice) {
    long rows = size.first();
    long columns = size.second();
    try {
      grid.expect(rows, columns);
    } catch (BadInputException wrong) {
      throw size.line().mistake(wrong.getMessage());
    }
    while (grid.rows() < rows) {
      Optional<Line> line = lines.next();
      if (line.isEmpty()) {
        throw size.line()
            .mistake(
                "the map should have "
                    + rows
                    + " rows, but the file ends after "
                    + grid.rows()
                    + "; it may be cut off");
      }
      add(line.get(), grid, advice);
    }
    return grid.build(isTyped);
  }

  private static void add(Line line, GridBuilder grid, String advice) {
    String row = line.text().strip();
    try {
      if (row.length() > grid.columns() && line.words().size() == grid.columns()) {
        grid.addRow(line.words());
      } else {
        grid.addRow(row);
      }
    } catch (BadInputException wrong) {
      throw line.mistake(wrong.getMessage() + advice);
    }
  }
}
