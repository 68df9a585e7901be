package dev.breadth.file.format.graph;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.route.Views;
import dev.breadth.domain.text.CloseMatches;
import dev.breadth.domain.text.Plural;
import dev.breadth.file.format.table.Headings;
import dev.breadth.file.format.table.Layout;
import dev.breadth.file.format.table.Row;
import dev.breadth.file.format.table.Values;
import dev.breadth.kernel.text.ShortDecimal;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Hands on the cells of a table's rows other than their ends: the cost, the columns that are kept,
 * and the {@code {...}} that NetworkX writes.
 */
public final class FurtherCells {
  private static final int NONE = -1;

  /** For each column of this file, its index in the whole table, if it is kept. */
  private final int[] indexes;

  /** The columns of the file that are read, apart from any attributes. */
  private final int[] columns;

  private final int cost;

  /** Where the attributes begin, if they are wanted. */
  private final int attributes;

  /** {@code headings} is empty if the table has none. */
  FurtherCells(GraphLoad load, List<String> headings, Layout layout, boolean mayHaveAttributes) {
    List<String> first = layout.data().isEmpty() ? headings : layout.data().first().cells();
    int dictionary =
        IntStream.range(layout.ends().width(), first.size())
            .filter(at -> mayHaveAttributes && first.get(at).startsWith("{"))
            .findFirst()
            .orElse(NONE);
    boolean isDictionaryAColumn = dictionary == NONE || !headings.isEmpty();
    this.cost =
        load.draft
            .costHeading
            .or(load::cost)
            .map(name -> costColumn(load, name, headings, layout, dictionary))
            .orElse(NONE);
    if (cost != NONE
        && cost < headings.size()
        && Values.count(load.cost().orElseThrow()) > 0
        && headings.indexOf(headings.get(cost)) == cost
        && !headings.get(cost).isEmpty()) {
      load.draft.costHeading = Optional.of(headings.get(cost));
    }
    this.attributes =
        (load.cost().isPresent() && cost == NONE) || (load.keepsRows() && !isDictionaryAColumn)
            ? dictionary
            : NONE;
    int width =
        isDictionaryAColumn
            ? layout.data().rows().stream().mapToInt(row -> row.cells().size()).max().orElse(0)
            : dictionary;
    List<String> names =
        headings.isEmpty()
            ? Views.of(Math.max(width, layout.ends().width()), at -> Integer.toString(at + 1))
            : headings;
    TableColumns.Heading heading =
        headings.isEmpty()
            ? TableColumns.Heading.NONE
            : layout.header().isEmpty()
                ? TableColumns.Heading.COMMENT
                : TableColumns.Heading.HEADER;
    int[] all =
        first.isEmpty()
            ? new int[0]
            : load.draft.columns.addFile(load, names, heading, layout.ends());
    this.indexes = all;
    this.columns = IntStream.range(0, Math.max(all.length, cost + 1)).filter(this::reads).toArray();
  }

  /** The column that {@code --cost} names, or {@link #NONE} if it must be among the attributes. */
  private static int costColumn(
      GraphLoad load, String name, List<String> headings, Layout layout, int dictionary) {
    List<String> first = layout.data().isEmpty() ? headings : layout.data().first().cells();
    long number = Values.count(name);
    int column = Headings.indexOf(headings, name);
    if (column < 0 && number > 0 && number <= Math.max(first.size(), headings.size())) {
      column = (int) number - 1;
    }
    boolean isThird =
        load.isCost(GraphLoad.WEIGHT)
            && first.size() > 2
            && dictionary != 2
            && layout.ends().width() == 2
            && (headings.isEmpty()
                || (!layout.data().isEmpty() && layout.data().first().isSpaced()));
    column = column < 0 && isThird ? 2 : column;
    if (column < 0 && (dictionary != NONE || first.isEmpty())) {
      return NONE;
    }
    if (column < 0 || column == layout.ends().from() || column == layout.ends().to()) {
      throw load.mistake(
          layout.data().isEmpty() ? 1 : layout.data().first().line(),
          "--cost %s names %s; it has %s"
              .formatted(
                  BadInputException.quote(name),
                  column < 0 ? "no column" : "an end of the edges",
                  headings.isEmpty()
                      ? Plural.of(first.size(), "column") + " and no header"
                      : "the columns "
                          + BadInputException.quote(String.join(",", headings))
                          + (column < 0 ? CloseMatches.hint(name, headings) : "")));
    }
    return column;
  }

  /** The column of the cost, or -1. */
  public int costColumn() {
    return cost;
  }

  public boolean reads(int column) {
    return column == cost || indexOf(column) != TableColumns.NOT_KEPT;
  }

  private int indexOf(int column) {
    return column < indexes.length ? indexes[column] : TableColumns.NOT_KEPT;
  }

  boolean readsAttributes() {
    return attributes != NONE;
  }

  /** Whether there is nothing to hand on. */
  boolean isEmpty() {
    return columns.length == 0 && attributes == NONE;
  }

  /** The columns of the file that are read, apart from any attributes. */
  public int[] columns() {
    return columns.clone();
  }

  /** Takes a cell of the next row that is a {@link ShortDecimal}. */
  public void take(int column, long number, RowWriter writer) {
    if (column == cost) {
      writer.cost(number);
    }
    writer.cell(indexOf(column), number);
  }

  /** Takes a cell of the next row. */
  public void take(int column, byte[] bytes, int begin, int end, RowWriter writer) {
    if (column == cost) {
      writer.cost(bytes, begin, end);
    }
    writer.cell(indexOf(column), bytes, begin, end);
  }

  void read(Row row, RowWriter writer) {
    for (int column : columns) {
      take(column, row.bytes(), row.begin(column), row.end(column), writer);
    }
    if (attributes != NONE) {
      int begin = row.begin(attributes);
      String text =
          row.size() <= attributes
              ? ""
              : new String(row.bytes(), begin, row.end(row.size() - 1) - begin, UTF_8);
      writer.attributes(PythonDictionary.parse(text), /* holdsCost= */ cost == NONE);
    }
  }
}
