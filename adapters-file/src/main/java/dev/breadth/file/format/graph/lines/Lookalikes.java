package dev.breadth.file.format.graph.lines;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.graph.Adjacency;
import dev.breadth.domain.graph.Graph;
import dev.breadth.file.format.graph.GraphLoad;
import dev.breadth.file.format.table.EndColumns;
import dev.breadth.file.format.table.LayoutSearch;
import dev.breadth.file.format.table.RowSample;
import dev.breadth.file.format.table.TextRow;
import dev.breadth.file.format.table.Values;
import java.math.BigDecimal;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Refuses the files that would pass for an edge list, but are likely something else. */
final class Lookalikes {
  private static final String OR_AS_IT_IS = ", or give --input-format edges to read it as it is";
  private static final List<String> ARROWS = List.of("|", "-", "--", "->", "-->", "<->", "=>", "→");

  /** A square with fewer columns may be a few edges with their weights and times. */
  private static final int SURE_MATRIX_SIDE = 5;

  /** Rows this wide are a matrix even if its end is not in sight. */
  private static final int WIDE_MATRIX_SIDE = 16;

  private static final int FEWEST_NUMBERED_ROWS = 8;
  private static final int FEWEST_EDGES_BELOW_HEADER = 10;

  private Lookalikes() {}

  /** Refuses rows whose first two words are unlikely to be the names that were meant. */
  static void requirePlainNames(GraphLoad load, RowSample data) {
    TextRow first = data.first();
    boolean hasThird = first.cells().size() > 2;
    if (first.cell(0).endsWith(":")) {
      throw ambiguous(
          load,
          first,
          "looks like a vertex and its neighbors; remove the colons and give --input-format adjacency");
    }
    if (hasThird && first.cell(1).equals("=")) {
      throw ambiguous(load, first, "looks like a line of a program; leave just what follows the =");
    }
    if (hasThird && (ARROWS.contains(first.cell(1)) || hasVerbs(data))) {
      throw ambiguous(
          load, first, "seems to have its ends in the first and third columns; give --columns 1,3");
    }
  }

  /**
   * Refuses rows that are numbered, and whose next two columns share vertices. A path's second
   * column also counts up.
   */
  static void requireNoRowNumbers(GraphLoad load, RowSample data) {
    long first = Values.count(data.first().cell(0));
    boolean areNumbered =
        (first == 0 || first == 1)
            && data.rows().size() >= FEWEST_NUMBERED_ROWS
            && data.holdsOnly(2, cell -> Values.count(cell) >= 0);
    for (int row = 0; areNumbered && row < data.rows().size(); row++) {
      areNumbered = Values.count(data.rows().get(row).cell(0)) == first + row;
    }
    if (areNumbered
        && data.rows().stream()
            .anyMatch(row -> Values.count(row.cell(1)) > Values.count(row.cell(0)) + 1)
        && !Collections.disjoint(data.column(1), data.column(2))) {
      throw load.mistake(
          data.first().line(),
          "the first column may number the rows; give --columns 2,3 if it does, or else --columns 1,2");
    }
  }

  /**
   * Refuses a first row of two words that no other edge touches, in a graph where edges hardly ever
   * stand alone. It is how any header shows.
   */
  static void requireNoLoneFirstRow(GraphLoad load, TextRow first, EndColumns ends, Graph graph) {
    String from = first.cell(ends.from());
    String to = first.cell(ends.to());
    int vertex = graph.names().find(from);
    if (vertex < 0
        || Values.hasDigit(from + to)
        || graph.edgeCount() < FEWEST_EDGES_BELOW_HEADER
        || !isOnLoneEdge(graph, vertex)) {
      return;
    }
    if (IntStream.range(0, graph.vertexCount()).filter(other -> isOnLoneEdge(graph, other)).count()
        <= 2 + graph.vertexCount() / 20) {
      throw LayoutSearch.likeHeader(load.source(), first);
    }
  }

  private static boolean isOnLoneEdge(Graph graph, int vertex) {
    if (degree(graph, vertex) != 1) {
      return false;
    }
    Adjacency rows = graph.out().degree(vertex) == 1 ? graph.out() : graph.in();
    return degree(graph, rows.targets()[rows.offsets()[vertex]]) == 1;
  }

  static int degree(Graph graph, int vertex) {
    return graph.out().degree(vertex) + (graph.isDirected() ? graph.in().degree(vertex) : 0);
  }

  /** As in {@code 1 knows 2}: the third column holds vertices, and the second none. */
  private static boolean hasVerbs(RowSample data) {
    Set<String> subjects = data.column(0);
    return data.holdsOnly(2, Values::isNumberOrTime)
        && data.holdsOnly(1, cell -> !Values.isNumberOrTime(cell) && !subjects.contains(cell))
        && !Collections.disjoint(subjects, data.column(2));
  }

  /** Refuses a square of numbers. */
  static void requireNoMatrix(GraphLoad load, RowSample sample, boolean isWholeFile) {
    if (hasSameLabelsBothWays(sample)) {
      throw ambiguous(
          load, sample.first(), "looks like the labels of a matrix; give --input-format matrix");
    }
    int side = sample.first().cells().size();
    int rows = sample.rows().size();
    boolean isSquare = isWholeFile ? rows == side : rows <= side && side >= WIDE_MATRIX_SIDE;
    if (isSquare
        && sample.rows().stream()
            .allMatch(
                row ->
                    row.cells().size() == side
                        && row.cells().stream().allMatch(Values::isNumberOrTime))
        && (side >= SURE_MATRIX_SIDE || hasMatrixPattern(sample))) {
      throw ambiguous(
          load, sample.first(), "looks like a row of a matrix; give --input-format matrix");
    }
  }

  /** The first row, with or without a corner, lists what the other rows begin with. */
  private static boolean hasSameLabelsBothWays(RowSample sample) {
    List<String> top = sample.first().cells();
    List<TextRow> rows = sample.below(0).rows();
    int corner = rows.isEmpty() || top.get(0).equals(rows.get(0).cell(0)) ? 0 : 1;
    boolean agrees = rows.size() > 2 && rows.size() <= top.size() - corner;
    for (int row = 0; agrees && row < rows.size(); row++) {
      agrees =
          rows.get(row).cell(0).equals(top.get(corner + row))
              && Values.isNumberOrTime(rows.get(row).cell(1));
    }
    return agrees && rows.stream().anyMatch(row -> row.cells().size() + corner == top.size() + 1);
  }

  /**
   * Only 0s and 1s, or 0s on the diagonal, or symmetry. Two rows of plain digits are edges all the
   * same.
   */
  private static boolean hasMatrixPattern(RowSample square) {
    int side = square.rows().size();
    boolean hasOnlyBits = true;
    boolean hasZeroDiagonal = true;
    boolean isSymmetric = true;
    for (int row = 0; row < side; row++) {
      for (int column = 0; column < side; column++) {
        String cell = square.rows().get(row).cell(column);
        double value = Values.number(cell).map(BigDecimal::doubleValue).orElse(Double.NaN);
        hasOnlyBits &= value == 0 || value == 1;
        hasZeroDiagonal &= row != column || value == 0;
        isSymmetric &= cell.equals(square.rows().get(column).cell(row));
      }
    }
    return (side > 2 || square.first().cell(0).contains("e+"))
        && (hasOnlyBits || hasZeroDiagonal || isSymmetric);
  }

  private static BadInputException ambiguous(GraphLoad load, TextRow row, String problem) {
    return load.mistake(row.line(), row.quoted() + " " + problem + OR_AS_IT_IS);
  }
}
