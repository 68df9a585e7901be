package dev.breadth.file.format.grid;

import dev.breadth.domain.grid.MoveSet;
import dev.breadth.spi.input.Line;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;

/**
 * Recognizes a drawing of hexagons, in which each row is shifted against the one before. Read as
 * squares, its cells would have other neighbors.
 */
final class StaggeredRows {
  private StaggeredRows() {}

  /** For the spellings that hold only squares. */
  static void refuse(List<Line> rows, RowStyle style) {
    if (isStaggered(rows, style)) {
      throw rows.get(1)
          .mistake(
              "the rows are staggered, as in a hexagonal map; indent all rows alike, and for hexagons give --moves hex and --hex");
    }
  }

  /** How the hexagons lie, if the rows are staggered. */
  static Optional<MoveSet> layout(List<Line> rows, RowStyle style) {
    if (!isStaggered(rows, style)) {
      return Optional.empty();
    }
    boolean shiftsOddRows = indent(rows.get(1)) > indent(rows.get(0));
    for (int row = 2; row < rows.size(); row++) {
      if ((indent(rows.get(row)) > indent(rows.get(row - 1)))
          != (shiftsOddRows == (row % 2 == 1))) {
        throw rows.get(row)
            .mistake(
                "the rows are staggered, but not right and left by turns; for hexagons indent every other row, and for squares all rows alike");
      }
    }
    return Optional.of(shiftsOddRows ? MoveSet.HEX_ODD_R : MoveSet.HEX_EVEN_R);
  }

  private static boolean isStaggered(List<Line> rows, RowStyle style) {
    if (style instanceof RowStyle.Packed packed && packed.widthWithSpaces() > 0) {
      // Where spaces are floor, rows may begin anywhere. Only a full checkerboard is suspect.
      return rows.stream().allMatch(StaggeredRows::alternates)
          && allNeighbors(rows, (above, below) -> (indent(above) - indent(below)) % 2 != 0);
    }
    // Of two packed rows, one with a stray space is likelier than half a cell's shift.
    return (rows.size() > 2 || style instanceof RowStyle.Spaced)
        && allNeighbors(rows, (above, below) -> areShifted(above, below, style));
  }

  private static boolean allNeighbors(List<Line> rows, BiPredicate<Line, Line> test) {
    return rows.size() > 1
        && IntStream.range(1, rows.size())
            .allMatch(at -> test.test(rows.get(at - 1), rows.get(at)));
  }

  /** Whether single symbols and single spaces take turns. */
  private static boolean alternates(Line row) {
    int words = row.words().size();
    return words > 1 && row.text().strip().length() == 2 * words - 1;
  }

  /** Numbers of different lengths may be lined up at either end. */
  private static boolean areShifted(Line above, Line below, RowStyle style) {
    int shift = indent(below) - indent(above);
    if (shift == 0) {
      return false;
    }
    int upper = firstCellLength(above, style);
    int lower = firstCellLength(below, style);
    return upper > 0 && lower > 0 && shift != upper - lower;
  }

  private static int firstCellLength(Line row, RowStyle style) {
    return style.cells(row).stream().findFirst().orElse("").length();
  }

  private static int indent(Line row) {
    return row.text().length() - row.text().stripLeading().length();
  }
}
