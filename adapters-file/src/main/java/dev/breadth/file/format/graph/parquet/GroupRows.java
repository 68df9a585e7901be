package dev.breadth.file.format.graph.parquet;

import static java.util.Objects.requireNonNull;

import dev.breadth.domain.failure.LimitException;
import dev.breadth.domain.graph.Graph;
import dev.breadth.file.format.table.Row;
import dev.breadth.kernel.text.ShortDecimal;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import org.apache.parquet.format.RowGroup;
import org.jspecify.annotations.Nullable;

/** The rows of one row group, a batch at a time. Columns that are not read have empty cells. */
final class GroupRows {
  private final List<ReadColumn> read = new ArrayList<>();
  private final @Nullable ReadColumn[] byIndex;
  private final CellText text = new CellText();
  private final Row row = new Row();
  private long left;
  private int size;

  /**
   * @param ends where each cell of the batch ends in the text, after where the first begins
   */
  @SuppressWarnings("ArrayRecordComponent") // They are never compared.
  private record ReadColumn(ChunkValues values, ValueSpelling spelling, int[] ends) {}

  /** {@code buffers} has those of each column that this thread has read before. */
  GroupRows(
      ParquetFile file, RowGroup group, BitSet columns, Map<Integer, ChunkPages.Buffers> buffers)
      throws IOException {
    this.byIndex = new ReadColumn[columns.length()];
    this.left = group.getNum_rows();
    for (int index = columns.nextSetBit(0);
        index >= 0 && left > 0;
        index = columns.nextSetBit(index + 1)) {
      ParquetColumn column = file.columns().get(index);
      ReadColumn opened =
          new ReadColumn(
              new ChunkValues(
                  file,
                  group,
                  column,
                  buffers.computeIfAbsent(index, _ -> new ChunkPages.Buffers())),
              new ValueSpelling(column.field()),
              new int[ChunkValues.BATCH + 1]);
      byIndex[index] = opened;
      read.add(opened);
    }
  }

  /** Decodes the next batch, and gives its number of rows, which is 0 at the end. */
  int next() throws IOException {
    size = (int) Math.min(left, ChunkValues.BATCH);
    if (size > 0) {
      for (ReadColumn column : read) {
        size = Math.min(size, column.values().available());
      }
      for (ReadColumn column : read) {
        column.values().read(size);
      }
    }
    left -= size;
    return size;
  }

  /**
   * Whether the batch's values in a column are all whole numbers that are their own keys as
   * vertices.
   */
  boolean areKeys(int index) {
    ReadColumn column = requireNonNull(byIndex[index]);
    long[] numbers = column.values().numbers;
    boolean areKeys = column.spelling().isInteger() && column.values().nulls.isEmpty();
    for (int at = 0; areKeys && at < size; at++) {
      areKeys = numbers[at] >= 0 && numbers[at] < Graph.MOST_VERTICES;
    }
    return areKeys;
  }

  /** The batch's values in a column of numbers, as the file has them. */
  long[] bits(int index) {
    return requireNonNull(byIndex[index]).values().numbers;
  }

  /** Puts the batch's values in a column into {@code out}, if each is a {@link ShortDecimal}. */
  boolean numbers(int index, long[] out) {
    ReadColumn column = requireNonNull(byIndex[index]);
    long[] bits = column.values().numbers;
    boolean areNumbers = column.values().nulls.isEmpty();
    for (int at = 0; areNumbers && at < size; at++) {
      out[at] = column.spelling().number(bits[at]);
      areNumbers = out[at] != ShortDecimal.NONE;
    }
    return areNumbers;
  }

  /** Spells the batch's cells in these columns, and gives the bytes that they lie in. */
  byte[] spell(BitSet columns) throws IOException {
    text.clear();
    for (int index = 0; index < byIndex.length; index++) {
      ReadColumn column = byIndex[index];
      if (column != null && columns.get(index)) {
        spell(column);
      }
    }
    return text.bytes();
  }

  private void spell(ReadColumn column) throws IOException {
    ChunkValues values = column.values();
    column.ends()[0] = text.size();
    try {
      for (int at = 0; at < size; at++) {
        if (!values.nulls.get(at)) {
          column.spelling().spell(values.numbers[at], values.binaries[at], text);
        }
        column.ends()[at + 1] = text.size();
      }
    } catch (LimitException limit) {
      throw limit;
    } catch (RuntimeException thrown) {
      throw ParquetFile.damaged(thrown);
    }
  }

  byte[] text() {
    return text.bytes();
  }

  /**
   * Where a cell that was spelled ends in the text. It begins where that of the row before ends.
   */
  int end(int row, int index) {
    return requireNonNull(byIndex[index]).ends()[row + 1];
  }

  /** A row of the batch that was spelled. It stays valid until the next call. */
  Row row(int at) {
    row.reset(text.bytes());
    for (ReadColumn column : byIndex) {
      row.add(column == null ? 0 : column.ends()[at], column == null ? 0 : column.ends()[at + 1]);
    }
    return row;
  }
}
