package dev.breadth.file.format.graph.lines;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.graph.Graph;
import dev.breadth.domain.grid.Symbol;
import dev.breadth.file.format.graph.Direction;
import dev.breadth.file.format.graph.GraphLoad;
import dev.breadth.file.format.graph.RowWriter;
import dev.breadth.file.format.grid.RowSink;
import dev.breadth.file.format.table.RowSample;
import dev.breadth.file.format.table.Values;
import java.math.BigDecimal;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Turns the rows of an adjacency matrix into edges, each from its row to its column. */
final class MatrixRows implements RowSink {
  /** The ways to say that there is no edge, as {@link Symbol#plain} spells them. */
  private static final Set<String> NO_EDGE = Set.of("0", "inf", "nan", ".", "-");

  private final GraphLoad load;
  private final RowWriter writer;

  /** The first row of a matrix with labels, which may begin with a corner. */
  private List<String> header = List.of();

  /** The key of each column's vertex. */
  private int[] keys = {};

  private int rows;
  private boolean hasRowLabels;
  private boolean hasWeights;

  MatrixRows(GraphLoad load) {
    this.load = load;
    this.writer = load.writer();
    load.readCommasAsPoints(); // A comma that is left within a cell parts no cells.
  }

  @Override
  public int rows() {
    return rows;
  }

  @Override
  public int columns() {
    return keys.length;
  }

  /** Takes a row of a matrix whose vertices count from 0. */
  @Override
  public void addRow(List<String> cells) {
    if (rows == 0) {
      keys = IntStream.range(0, cells.size()).toArray();
    }
    if (cells.size() != keys.length) {
      throw wrongLength(cells.size());
    }
    addEdges(rows, cells);
  }

  /** Takes the labels of the columns first, and then rows that may begin with their own. */
  void addLabeledRow(List<String> cells) {
    if (header.isEmpty()) {
      header = cells;
      return;
    }
    if (rows == 0) {
      hasRowLabels =
          cells.size() > header.size()
              || header.getFirst().isEmpty()
              || (header.contains(cells.getFirst()) && !RowSample.countsFromZero(header))
              || !Values.isNumberOrTime(cells.getFirst());
      boolean hasCorner =
          header.getFirst().isEmpty()
              || (hasRowLabels
                  && cells.size() <= header.size()
                  && !header.getFirst().equals(cells.getFirst()));
      header = header.subList(hasCorner ? 1 : 0, header.size());
      keys = header.stream().mapToInt(writer::key).toArray();
    }
    if (!hasRowLabels) {
      if (cells.size() > keys.length) {
        throw wrongLength(cells.size());
      }
      addEdges(keys[Math.min(rows, keys.length - 1)], cells);
      return;
    }
    if (cells.size() - 1 > keys.length) {
      throw wrongLength(cells.size() - 1);
    }
    if (!header.contains(cells.getFirst())) {
      throw new BadInputException(
          BadInputException.quote(cells.getFirst())
              + " labels this row but no column; give rows and columns the same labels");
    }
    addEdges(writer.key(cells.getFirst()), cells.subList(1, cells.size()));
  }

  private BadInputException wrongLength(int length) {
    return new BadInputException(
        "this row has %s values, but the matrix has %s columns; make all rows equally long"
            .formatted(length, keys.length));
  }

  private void addEdges(int from, List<String> values) {
    writer.vertex(from);
    for (int column = 0; column < values.size(); column++) {
      String value = Symbol.plain(values.get(column));
      if (!NO_EDGE.contains(value)
          && !Values.isMissing(value)
          && number(value, column).signum() > 0) {
        hasWeights |= !value.equals("1");
        writer.weight(value);
        writer.edge(from, keys[column]);
      }
    }
    rows++;
  }

  /** A negative number may be an edge, or the writer's way to say that there is none. */
  private static BigDecimal number(String value, int column) {
    return Values.number(value.replace(',', '.'))
        .filter(number -> number.signum() >= 0)
        .orElseThrow(() ->
            new BadInputException(
                "column %s holds %s; write 0 for no edge, and a number above 0 for an edge"
                    .formatted(column + 1, BadInputException.quote(value))));
  }

  Graph build() {
    if (rows != keys.length) {
      throw load.mistake(
          "the matrix has %s rows and %s columns; give it one of each for every vertex"
              .formatted(rows, keys.length));
    }
    writer.flush();
    load.takesWeights(hasWeights || load.cost().isPresent());
    return load.build(Direction.UNSAID);
  }
}
