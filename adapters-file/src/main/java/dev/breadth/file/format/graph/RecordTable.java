package dev.breadth.file.format.graph;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.file.format.table.Layout;
import dev.breadth.file.format.table.LayoutSearch;
import dev.breadth.file.format.table.Row;
import dev.breadth.file.format.table.RowSample;
import dev.breadth.file.format.table.TextRow;
import dev.breadth.spi.input.Series;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Reads the edges of a table whose format keeps the headings apart from the rows, so that there is
 * no header to look for.
 */
public final class RecordTable {
  private RecordTable() {}

  public static void read(GraphLoad load, List<String> headings, Series<TextRow> rows) {
    List<TextRow> first = new ArrayList<>();
    Optional<TextRow> next = rows.next();
    for (; next.isPresent() && first.size() < RowSample.ROWS; next = rows.next()) {
      first.add(next.get());
    }
    Layout layout =
        new LayoutSearch(load.source(), load.options(), LayoutSearch.Kind.TABLE)
            .under(headings, new RowSample(first));
    EdgeRows edges = new EdgeRows(load, layout, headings, Optional.empty());
    RowWriter writer = load.writer();
    Consumer<TextRow> take =
        row -> {
          try {
            edges.take(Row.of(row.cells()), writer.atLine(row.line()));
          } catch (BadInputException wrong) {
            throw load.mistake(row.line(), wrong.getMessage());
          }
        };
    first.forEach(take);
    next.ifPresent(
        row -> {
          take.accept(row);
          rows.forEach(take);
        });
    writer.flush();
    edges.finish(Direction.UNSAID);
  }
}
