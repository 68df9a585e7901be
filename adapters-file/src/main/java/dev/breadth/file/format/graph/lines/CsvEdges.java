package dev.breadth.file.format.graph.lines;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.graph.EdgeWriter;
import dev.breadth.file.format.csv.CsvDialect;
import dev.breadth.file.format.csv.CsvRows;
import dev.breadth.file.format.csv.EndColumns;
import dev.breadth.file.format.graph.Direction;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Parses the rows of a table of edges, with Gephi's Type column if it has one. */
final class CsvEdges implements Blocks.Parser {
  private static final long NO_CELL = 0;

  private final CsvCells cells;
  private final byte separator;
  private final EndColumns ends;
  private final int typeColumn;
  private final int width;
  private final byte[] fromHeading;
  private final byte[] toHeading;
  private final boolean mayBePlain;
  private final boolean isHeaderSure;
  private volatile boolean hasDirectedRow;
  private volatile boolean hasRowLikeHeader;

  CsvEdges(CsvDialect dialect, boolean ignoresType) {
    List<String> header = dialect.header();
    this.cells = new CsvCells(dialect.separator());
    this.separator = (byte) dialect.separator();
    this.ends = dialect.ends();
    this.typeColumn = ignoresType ? -1 : typeColumn(dialect);
    this.width = header.isEmpty() ? Integer.MAX_VALUE : header.size();
    this.fromHeading = heading(header, ends.from());
    this.toHeading = heading(header, ends.to());
    this.isHeaderSure = EndColumns.sure(header).equals(Optional.of(ends));
    this.mayBePlain = ends.from() == 0 && ends.to() == 1 && typeColumn < 0;
  }

  private static byte[] heading(List<String> header, int column) {
    return (column < header.size() ? header.get(column) : "").getBytes(UTF_8);
  }

  /** A Type column that holds other things, such as kinds of road, is not Gephi's. */
  private static int typeColumn(CsvDialect dialect) {
    int column = EndColumns.indexOf(dialect.header(), "Type");
    for (CsvRows.Row row : dialect.sample()) {
      String type = column >= 0 && column < row.cells().size() ? row.cells().get(column) : "";
      if (List.of("directed", "undirected", "mutual").contains(type.toLowerCase(Locale.ROOT))) {
        return column;
      }
    }
    return -1;
  }

  /** What the rows said. Where they differ, the undirected ones go both ways. */
  Direction direction() {
    if (typeColumn < 0) {
      return Direction.UNSAID;
    }
    return hasDirectedRow ? Direction.DIRECTED : Direction.UNDIRECTED;
  }

  /** What became of rows that repeat the header. Under A,B such a row may well be an edge. */
  Optional<String> repeatedHeaderNote() {
    return hasRowLikeHeader
        ? Optional.of("a row that repeats the header is " + (isHeaderSure ? "skipped" : "an edge"))
        : Optional.empty();
  }

  @Override
  public void parse(Block block, EdgeWriter writer) {
    if (mayBePlain) {
      block.takePlainEdges(separator, writer);
    }
    if (block.hasLine()) {
      takeRow(block, writer);
      block.nextLine();
    }
  }

  private void takeRow(Block block, EdgeWriter writer) {
    long from = NO_CELL;
    long to = NO_CELL;
    long type = NO_CELL;
    int filled = 0;
    int column = 0;
    do {
      long cell = cells.take(block);
      from = column == ends.from() ? cell : from;
      to = column == ends.to() ? cell : to;
      type = column == typeColumn ? cell : type;
      column++;
      filled = CsvCells.isEmpty(cell) ? filled : column;
    } while (cells.hasNext(block));
    if (filled == 0) {
      return;
    }
    requireEdge(from, to, filled);
    if (shows(block, from, fromHeading) && shows(block, to, toHeading)) {
      hasRowLikeHeader = true;
      if (isHeaderSure) {
        return;
      }
    }
    block
        .named
        .atLine(block.lines)
        .add(
            CsvCells.begin(from),
            CsvCells.end(from),
            CsvCells.begin(to),
            CsvCells.end(to),
            typeColumn >= 0 && isBothWays(block, type),
            writer);
  }

  private void requireEdge(long from, long to, int filled) {
    if (CsvCells.isEmpty(from) || CsvCells.isEmpty(to)) {
      int column = CsvCells.isEmpty(from) ? ends.from() : ends.to();
      throw new BadInputException(
          "column " + (column + 1) + " names no vertex; fill it in, or remove the row");
    }
    if (filled > width) {
      throw new BadInputException(
          "the row has %s cells, but the header has %s; put a name that holds a separator in quotes"
              .formatted(filled, width));
    }
  }

  private boolean isBothWays(Block block, long type) {
    if (showsInAnyCase(block, type, "undirected") || showsInAnyCase(block, type, "mutual")) {
      return true;
    }
    if (!showsInAnyCase(block, type, "directed")) {
      throw new BadInputException(
          "its Type is neither Directed nor Undirected; correct it,"
              + " or give --directed or --undirected for all rows");
    }
    if (!hasDirectedRow) { // Writing each time would have the cores fight over this field.
      hasDirectedRow = true;
    }
    return false;
  }

  private static boolean shows(Block block, long cell, byte[] text) {
    return Arrays.equals(
        block.bytes, CsvCells.begin(cell), CsvCells.end(cell), text, 0, text.length);
  }

  private static boolean showsInAnyCase(Block block, long cell, String lowerCase) {
    int begin = CsvCells.begin(cell);
    boolean agrees = CsvCells.end(cell) - begin == lowerCase.length();
    for (int at = 0; agrees && at < lowerCase.length(); at++) {
      agrees = (block.bytes[begin + at] | ('a' - 'A')) == lowerCase.charAt(at);
    }
    return agrees;
  }
}
