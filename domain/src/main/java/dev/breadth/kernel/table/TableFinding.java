package dev.breadth.kernel.table;

import dev.breadth.domain.answer.CellWriter;
import dev.breadth.domain.answer.Column;
import dev.breadth.domain.answer.FieldWriter;
import dev.breadth.domain.answer.Finding;
import dev.breadth.domain.route.DistanceMatrix;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * Shows a {@link DistanceMatrix}: as a row for each pair, as lists in JSON, and as a matrix in
 * text.
 */
public final class TableFinding {
  private static final BigDecimal NO_ROUTE = BigDecimal.valueOf(-1);

  private final DistanceMatrix table;
  private final List<String> starts;
  private final List<String> targets;
  private final boolean hasCosts;

  private TableFinding(
      DistanceMatrix table, List<String> starts, List<String> targets, boolean hasCosts) {
    this.table = table;
    this.starts = starts;
    this.targets = List.copyOf(targets);
    this.hasCosts = hasCosts;
  }

  /** The finding for starts and targets with these names. */
  public static Finding.Table of(
      DistanceMatrix table, List<String> starts, List<String> targets, boolean hasCosts) {
    TableFinding finding = new TableFinding(table, starts, targets, hasCosts);
    List<Column> columns =
        List.of(
            new Column("from", Column.Type.STATE),
            new Column("to", Column.Type.STATE),
            hasCosts
                ? new Column("cost", Column.Type.DECIMAL)
                : new Column("steps", Column.Type.WHOLE));
    return new Finding.Table(columns, finding::writeRows, finding::writeFields)
        .withText(finding::writeMatrix);
  }

  private void writeRows(CellWriter out) {
    for (int row = 0; row < starts.size(); row++) {
      String start = starts.get(row);
      for (int column = 0; column < targets.size(); column++) {
        Optional<BigDecimal> distance = table.get(row, column);
        out.text(start).text(targets.get(column));
        if (distance.isPresent() && hasCosts) {
          out.decimal(distance.get());
        } else if (distance.isPresent()) {
          out.whole(distance.get().longValue());
        }
        out.endRow();
      }
    }
  }

  private void writeFields(FieldWriter out) {
    out.name("starts").texts(starts).name("targets").texts(targets);
    out.name("table")
        .list(() ->
            IntStream.range(0, starts.size()).forEach(row -> out.list(() -> writeList(row, out))));
  }

  private void writeList(int row, FieldWriter out) {
    for (int column = 0; column < targets.size(); column++) {
      BigDecimal distance = table.get(row, column).orElse(NO_ROUTE);
      if (hasCosts) {
        out.decimal(distance);
      } else {
        out.whole(distance.longValue());
      }
    }
  }

  private void writeMatrix(CellWriter out) {
    int nameWidth = starts.stream().mapToInt(String::length).max().orElse(0);
    int[] widths = IntStream.range(0, targets.size()).map(this::width).toArray();
    writeLine(" ".repeat(nameWidth), targets::get, widths, out);
    for (int row = 0; row < starts.size(); row++) {
      int start = row;
      String name = starts.get(start);
      writeLine(
          name + " ".repeat(nameWidth - name.length()), column -> text(start, column), widths, out);
    }
  }

  /** Only the first rows are sure to be known, so a longer number below them shifts its line. */
  private int width(int column) {
    int width = targets.get(column).length();
    for (int row = 0; row < Math.min(starts.size(), BlockTable.LEAST_ROWS); row++) {
      width = Math.max(width, text(row, column).length());
    }
    return width;
  }

  private String text(int row, int column) {
    return table.get(row, column).orElse(NO_ROUTE).toPlainString();
  }

  private static void writeLine(
      String head, IntFunction<String> cells, int[] widths, CellWriter out) {
    out.text(head);
    for (int column = 0; column < widths.length; column++) {
      String cell = cells.apply(column);
      out.text(" ".repeat(Math.max(1, widths[column] + 2 - cell.length()))).text(cell);
    }
    out.endRow();
  }
}
