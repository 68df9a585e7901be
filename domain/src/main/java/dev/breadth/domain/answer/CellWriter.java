package dev.breadth.domain.answer;

import java.math.BigDecimal;

/** Takes the cells of a table, row by row and from left to right, so that none need be kept. */
public interface CellWriter {
  CellWriter text(String text);

  default CellWriter whole(long number) {
    return text(Long.toString(number));
  }

  default CellWriter decimal(BigDecimal number) {
    return text(number.toPlainString());
  }

  /** Whether a column, counted from 0, is looked at. If not, any cell will do in its place. */
  default boolean reads(int column) {
    return true;
  }

  /** Ends the row. Columns that got no cell are empty. */
  void endRow();
}
