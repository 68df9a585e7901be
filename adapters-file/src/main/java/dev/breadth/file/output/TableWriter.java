package dev.breadth.file.output;

import dev.breadth.domain.answer.Column;
import java.math.BigDecimal;
import java.util.List;

/**
 * A format that holds one table, such as CSV. {@link TableLayout} fills it with the results of any
 * question. A cell keeps its value from row to row until it is set again.
 */
interface TableWriter {
  /** Comes before any row. No column is of the type {@code STATE}. */
  void begin(List<Column> columns);

  void set(int column, String text);

  void set(int column, long number);

  void set(int column, BigDecimal number);

  /** Writes a row of the first {@code cells} cells. Its other columns are empty. */
  void writeRow(int cells);

  /** Someone may be waiting for the rows so far. */
  void flush();

  /** Comes after the last row, if the table was begun. The stream stays open. */
  default void finish() {
    flush();
  }
}
