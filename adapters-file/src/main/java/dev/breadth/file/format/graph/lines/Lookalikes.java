package dev.breadth.file.format.graph.lines;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.graph.Adjacency;
import dev.breadth.domain.graph.Graph;
import dev.breadth.file.format.graph.GraphLoad;
import dev.breadth.file.format.graph.GraphPiece;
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
    if (hasThird && (isArrow(first.cell(1)) || hasVerbs(data))) {
      throw load.mistake(
          first.line(),
          first.quoted()
              + " seems to have its ends in the first and third columns; give --columns 1,3, or else --columns 1,2");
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
        && (data.first().cells().size() > 3 || isGrouped(data, 1))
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
    if (vertex < 0 || Values.hasDigit(from + to)) {
      return;
    }
    Graph edges = graph.withoutCosts(); // A filter may yet drop the rows that lack a cost.
    if (edges.edgeCount() < FEWEST_EDGES_BELOW_HEADER || !isOnLoneEdge(edges, vertex)) {
      return;
    }
    long lone =
        IntStream.range(0, edges.vertexCount()).filter(other -> isOnLoneEdge(edges, other)).count();
    if (GraphPiece.areLoneEdgesRare(lone, graph.vertexCount())) {
      throw LayoutSearch.likeHeader(load.source(), first);
    }
  }

  /** Whether many rows repeat the value above them, as the first ends of an edge list do. */
  private static boolean isGrouped(RowSample data, int column) {
    List<TextRow> rows = data.rows();
    return 3
            * IntStream.range(1, rows.size())
                .filter(row -> rows.get(row).cell(column).equals(rows.get(row - 1).cell(column)))
                .count()
        > rows.size();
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

  static boolean isArrow(String word) {
    return !word.isEmpty() && word.chars().allMatch(c -> "<->=|:→←↔".indexOf(c) >= 0);
  }

  /** As in {@code 1 knows 2}: a few words that are no vertices, between numbers. */
  private static boolean hasVerbs(RowSample data) {
    Set<String> subjects = data.column(0);
    int verbs = data.column(1).size();
    boolean areFew = verbs < data.rows().size() && verbs <= 2 + data.rows().size() / 10;
    return data.holdsOnly(0, Values::isNumberOrTime)
        && data.holdsOnly(2, cell -> Values.count(cell) >= 0)
        && data.holdsOnly(1, cell -> !Values.isNumberOrTime(cell))
        && (areFew || !Collections.disjoint(subjects, data.column(2)));
  }

  /** Refuses a square of numbers, with or without labels or a line that states its size. */
  static void requireNoMatrix(GraphLoad load, RowSample sample, boolean isWholeFile) {
    RowSample rest = sample.below(0);
    boolean isUnderHeading =
        rest.rows().size() > 2
            && isMatrix(rest, isWholeFile)
            && (sample.first().cells().size() <= 2
                ? Values.count(sample.first().cell(0)) == rest.rows().size()
                : sample.first().cells().size() == rest.rows().size()
                    && (RowSample.countsFromZero(sample.first().cells())
                        || !Values.isNumberOrTime(sample.first().cell(0))));
    if (isMatrix(sample, isWholeFile) || isUnderHeading || hasSameLabelsBothWays(sample)) {
      throw ambiguous(
          load, sample.first(), "looks like the top of a matrix; give --input-format matrix");
    }
  }

  private static boolean isMatrix(RowSample sample, boolean isWholeFile) {
    int side = sample.first().cells().size();
    int rows = sample.rows().size();
    boolean isSquare = isWholeFile ? rows == side : rows <= side && side >= WIDE_MATRIX_SIDE;
    return isSquare
        && sample.rows().stream()
            .allMatch(row ->
                row.cells().size() == side && row.cells().stream().allMatch(Values::isNumberOrTime))
        && (side >= SURE_MATRIX_SIDE || hasMatrixPattern(sample));
  }

  /** The first row, with or without a corner, lists what the other rows begin with. */
  private static boolean hasSameLabelsBothWays(RowSample sample) {
    List<String> top = sample.first().cells();
    List<TextRow> rows = sample.below(0).rows();
    int corner = rows.isEmpty() || top.getFirst().equals(rows.getFirst().cell(0)) ? 0 : 1;
    boolean agrees = rows.size() > 2 && rows.size() <= top.size() - corner;
    for (int row = 0; agrees && row < rows.size(); row++) {
      agrees =
          rows.get(row).cell(0).equals(top.get(corner + row))
              && Values.isNumberOrTime(rows.get(row).cell(1));
    }
    return agrees && rows.stream().anyMatch(row -> row.cells().size() + corner == top.size() + 1);
  }

  /**
   * Many 0s, or 0s on the diagonal, or floating point where names are due. Two rows of plain digits
   * are edges all the same.
   */
  private static boolean hasMatrixPattern(RowSample square) {
    int side = square.rows().size();
    int zeros = 0;
    int zerosOnDiagonal = 0;
    int bits = 0;
    for (int row = 0; row < side; row++) {
      for (int column = 0; column < side; column++) {
        double value =
            Values.number(square.rows().get(row).cell(column))
                .map(BigDecimal::doubleValue)
                .orElse(Double.NaN);
        zeros += value == 0 ? 1 : 0;
        zerosOnDiagonal += value == 0 && row == column ? 1 : 0;
        bits += value == 0 || value == 1 ? 1 : 0;
      }
    }
    boolean hasFloatsAsNames =
        square.holdsOnly(0, cell -> cell.contains(".") && Values.number(cell).isPresent());
    return side > 2
        ? bits == side * side
            || zerosOnDiagonal == side
            || zeros > side
            || (hasFloatsAsNames && zeros > 0)
        : bits == side * side && square.first().cell(0).contains("e+");
  }

  private static BadInputException ambiguous(GraphLoad load, TextRow row, String problem) {
    return load.mistake(row.line(), row.quoted() + " " + problem + OR_AS_IT_IS);
  }
}
