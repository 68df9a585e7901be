package dev.breadth.file.output;

import dev.breadth.domain.answer.CellWriter;
import dev.breadth.domain.answer.Column;
import dev.breadth.domain.answer.Finding;
import dev.breadth.engine.Heading;
import dev.breadth.engine.Result;
import dev.breadth.engine.ResultSink;
import dev.breadth.spi.input.Pair;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Lays out all results of a command as one table. It puts the case's columns before each row, and
 * splits the names of states.
 */
final class TableLayout implements ResultSink, CellWriter {
  private static final List<Column> CASE_COLUMNS =
      List.of(
          new Column("case", Column.Type.WHOLE),
          textColumn("from"),
          textColumn("to"),
          textColumn("status"));

  private final TableWriter table;
  private final ResultMessages messages;
  private Heading heading = Heading.ofFacts();
  private boolean isBegun;
  private int caseColumns;

  /** For each column, how many cells a text that begins there is split into. */
  private int[] parts = {};

  private int width;
  private int filled;

  TableLayout(TableWriter table, Consumer<String> messages) {
    this.table = table;
    this.messages = new ResultMessages(messages, table::flush);
  }

  private static Column textColumn(String name) {
    return new Column(name, Column.Type.TEXT);
  }

  @Override
  public void begin(Heading heading) {
    this.heading = heading;
    if (heading.isNumbered()) {
      beginTable(heading.columns());
    }
  }

  private void beginTable(List<Column> ofFinding) {
    List<Column> columns = new ArrayList<>(heading.hasCaseColumns() ? CASE_COLUMNS : List.of());
    caseColumns = columns.size();
    List<String> state = heading.stateColumns();
    parts = new int[caseColumns + ofFinding.size() * Math.max(1, state.size())];
    for (Column column : ofFinding) {
      if (column.type() != Column.Type.STATE) {
        columns.add(column);
        continue;
      }
      parts[columns.size()] = state.size();
      for (String part : state) {
        String inRole = state.size() == 1 ? column.name() : column.name() + "_" + part;
        columns.add(textColumn(column.name().equals("state") ? part : inRole));
      }
    }
    width = columns.size();
    table.begin(withDistinctNames(columns));
    isBegun = true;
  }

  /**
   * A column of the user's may be named like one of ours. The later one gets a number, as in
   * pandas.
   */
  private static List<Column> withDistinctNames(List<Column> columns) {
    Set<String> taken = new HashSet<>();
    List<Column> distinct = new ArrayList<>();
    for (Column column : columns) {
      String name = column.name();
      for (int repeat = 1; !taken.add(name); repeat++) {
        name = column.name() + "." + repeat;
      }
      distinct.add(new Column(name, column.type()));
    }
    return distinct;
  }

  @Override
  public void accept(Result result) {
    Finding finding = result.answer().finding();
    if (!isBegun && result.failure().isEmpty()) { // A command that fails as a whole has no header.
      beginTable(result.table().columns().isEmpty() ? heading.columns() : result.table().columns());
    }
    if (caseColumns > 0) {
      table.set(0, result.number().orElse(1));
      table.set(1, result.pair().map(Pair::from).orElse(heading.ends().from()));
      table.set(2, result.pair().map(Pair::to).orElse(heading.ends().to()));
      table.set(3, result.answer().status().label());
    }
    filled = caseColumns;
    result.table().rows().accept(this);
    if (caseColumns == 0 && finding instanceof Finding.None none) {
      messages.say(result, "no route: " + none.reason().label());
    }
    messages.tell(result, /* areDetailsShown= */ finding instanceof Finding.Facts);
  }

  @Override
  public CellWriter text(String text) {
    int begin = 0;
    for (int left = parts[filled]; left > 1; left--) {
      int comma = text.indexOf(',', begin);
      table.set(filled++, comma < 0 ? "" : text.substring(begin, comma));
      begin = Math.max(begin, comma + 1);
    }
    table.set(filled++, text.substring(begin));
    return this;
  }

  @Override
  public CellWriter whole(long number) {
    table.set(filled++, number);
    return this;
  }

  @Override
  public CellWriter decimal(BigDecimal number) {
    if (filled < width) { // A solver that did not announce its costs has no column for them.
      table.set(filled++, number);
    }
    return this;
  }

  @Override
  public void endRow() {
    if (filled > 0) {
      table.writeRow(filled);
    }
    filled = caseColumns;
  }

  @Override
  public void flush() {
    table.flush();
  }

  @Override
  public void finish() {
    if (isBegun) {
      table.finish();
    }
  }
}
