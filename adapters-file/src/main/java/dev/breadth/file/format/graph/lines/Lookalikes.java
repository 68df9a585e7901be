package dev.breadth.file.format.graph.lines;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.file.format.graph.GraphLoad;
import dev.breadth.file.format.table.RowSample;
import dev.breadth.file.format.table.TextRow;
import dev.breadth.file.format.table.Values;
import java.math.BigDecimal;
import java.util.Collections;
import java.util.List;
import java.util.Set;

/** Refuses the files that would pass for an edge list, but are likely something else. */
final class Lookalikes {
  private static final String OR_AS_IT_IS = ", or give --input-format edges to read it as it is";
  private static final List<String> ARROWS = List.of("|", "-", "--", "->", "-->", "<->", "=>", "→");

  /** A square with fewer columns may be a few edges with their weights and times. */
  private static final int SURE_MATRIX_SIDE = 5;

  /** Rows this wide are a matrix even if its end is not in sight. */
  private static final int WIDE_MATRIX_SIDE = 16;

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

  /** As in {@code 1 knows 2}: the third column holds vertices, and the second none. */
  private static boolean hasVerbs(RowSample data) {
    Set<String> subjects = data.column(0);
    return data.holdsOnly(2, Values::isNumberOrTime)
        && data.holdsOnly(1, cell -> !Values.isNumberOrTime(cell) && !subjects.contains(cell))
        && !Collections.disjoint(subjects, data.column(2));
  }

  /** Refuses a square of numbers. */
  static void requireNoMatrix(GraphLoad load, RowSample sample, boolean isWholeFile) {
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
    return (side > 2 || square.first().cell(0).contains("."))
        && (hasOnlyBits || hasZeroDiagonal || isSymmetric);
  }

  private static BadInputException ambiguous(GraphLoad load, TextRow row, String problem) {
    return load.mistake(row.line(), row.quoted() + " " + problem + OR_AS_IT_IS);
  }
}
