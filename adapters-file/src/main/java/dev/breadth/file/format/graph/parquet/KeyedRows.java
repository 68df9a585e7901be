package dev.breadth.file.format.graph.parquet;

import dev.breadth.file.format.graph.FurtherCells;
import dev.breadth.file.format.graph.RowWriter;
import dev.breadth.file.format.table.EndColumns;
import java.io.IOException;
import java.util.BitSet;

/**
 * The fast way through a batch whose ends are small whole numbers, which are their own keys. Only
 * the columns that hold other things than numbers are spelled as text.
 */
final class KeyedRows {
  private final GroupRows rows;
  private final EndColumns ends;
  private final FurtherCells further;
  private final int[] columns;

  /** The batch's cells in each of the further columns, unless that is spelled. */
  private final long[][] numbers;

  private final BitSet spelled = new BitSet();

  KeyedRows(GroupRows rows, EndColumns ends, FurtherCells further) {
    this.rows = rows;
    this.ends = ends;
    this.further = further;
    this.columns = further.columns();
    this.numbers = new long[columns.length][ChunkValues.BATCH];
  }

  /** Tells whether the latest batch can be taken this way. */
  boolean prepare() throws IOException {
    if (!rows.areKeys(ends.from()) || !rows.areKeys(ends.to())) {
      return false;
    }
    for (int at = 0; at < columns.length; at++) {
      spelled.set(columns[at], !rows.numbers(columns[at], numbers[at]));
    }
    if (!spelled.isEmpty()) {
      rows.spell(spelled);
    }
    return true;
  }

  /** Takes the batch, whose first row has the number {@code first} in its group. */
  void take(int first, int size, RowWriter writer) {
    long[] from = rows.bits(ends.from());
    long[] to = rows.bits(ends.to());
    for (int row = 0; row < size; row++) {
      writer.atLine(first + row);
      for (int at = 0; at < columns.length; at++) {
        int column = columns[at];
        if (spelled.get(column)) {
          further.take(
              column, rows.text(), rows.end(row - 1, column), rows.end(row, column), writer);
        } else {
          further.take(column, numbers[at][row], writer);
        }
      }
      writer.edge((int) from[row], (int) to[row]);
    }
  }
}
