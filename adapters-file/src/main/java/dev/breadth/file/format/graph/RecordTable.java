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
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** Reads the edges of a table whose format gives the cells of each row as strings. */
public final class RecordTable {
  private RecordTable() {}

  /** Reads a table whose headings are apart from its rows. Later rows may add to the headings. */
  public static void read(GraphLoad load, List<String> headings, Series<TextRow> rows) {
    RowSample sample = sample(rows);
    read(
        load,
        new LayoutSearch(load.source(), load.options(), LayoutSearch.Kind.TABLE)
            .under(List.copyOf(headings), sample),
        rows,
        headings);
  }

  /** Takes the first rows out of a series. */
  public static RowSample sample(Series<TextRow> rows) {
    List<TextRow> first = new ArrayList<>();
    for (Optional<TextRow> next = rows.next();
        next.isPresent();
        next = first.size() < RowSample.ROWS ? rows.next() : Optional.empty()) {
      first.add(next.get());
    }
    return new RowSample(first);
  }

  /** Reads the rows of the layout's sample, and then the {@code rest}. */
  public static void read(GraphLoad load, Layout layout, Series<TextRow> rest) {
    read(load, layout, rest, List.of());
  }

  private static void read(
      GraphLoad load, Layout layout, Series<TextRow> rest, List<String> allHeadings) {
    EdgeRows edges = new EdgeRows(load, layout, layout.header(), Optional.empty());
    RowWriter writer = load.writer();
    Consumer<TextRow> take =
        row -> {
          try {
            int width =
                allHeadings.isEmpty()
                    ? row.cells().size()
                    : Math.min(row.cells().size(), layout.header().size());
            for (int column = width; column < row.cells().size(); column++) {
              writer.attributes(
                  Map.of(allHeadings.get(column), row.cell(column)), /* holdsCost= */ false);
            }
            edges.take(Row.of(row.cells().subList(0, width)), writer.atLine(row.line()));
          } catch (BadInputException wrong) {
            throw load.mistake(row.line(), wrong.getMessage());
          }
        };
    layout.data().rows().forEach(take);
    rest.forEach(take);
    writer.flush();
    edges.finish(Direction.UNSAID);
  }
}
