package dev.breadth.file.format.grid;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.grid.Grid;
import dev.breadth.domain.grid.GridBuilder;
import dev.breadth.spi.input.Line;
import dev.breadth.spi.input.Series;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Reads the rows of a map whose header states its size. */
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
    List<Line> spacedRows = new ArrayList<>();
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
      boolean isSpaced = isSpaced(line.get(), columns);
      if (isSpaced && spacedRows.size() < SymbolRows.SAMPLE_LINES) {
        spacedRows.add(line.get());
      }
      add(line.get(), isSpaced, grid, advice);
    }
    if (!spacedRows.isEmpty()) {
      StaggeredRows.refuse(spacedRows, new RowStyle.Spaced());
    }
    return grid.build(isTyped);
  }

  private static boolean isSpaced(Line line, long columns) {
    return columns > 1 && line.text().strip().length() > columns && line.words().size() == columns;
  }

  private static void add(Line line, boolean isSpaced, GridBuilder grid, String advice) {
    try {
      if (isSpaced) {
        grid.addRow(line.words());
      } else {
        grid.addRow(line.text().strip());
      }
    } catch (BadInputException wrong) {
      throw line.mistake(wrong.getMessage() + advice);
    }
  }
}
