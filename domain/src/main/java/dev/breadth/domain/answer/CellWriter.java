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

  /** Ends the row. Columns that got no cell are empty. */
  void endRow();
}
