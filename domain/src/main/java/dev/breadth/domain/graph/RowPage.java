package dev.breadth.domain.graph;

import dev.breadth.kernel.collection.IntList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What some consecutive rows of a table hold besides their ends and costs.
 *
 * @param position orders the pages as the rows were listed
 * @param columns by their index in the table; one that is absent is empty in these rows
 * @param twoWay the rows that go both ways in a directed graph too
 * @param lineGaps each row's line, less its index and {@code leastGap}. That is nearly always 0,
 *     and so takes a byte
 */
record RowPage(
    long position,
    int size,
    Map<Integer, TextColumn> columns,
    BitSet twoWay,
    int leastGap,
    CostArray lineGaps) {
  /** Small enough that finding a page's cells takes two bytes a row. */
  private static final int MOST_ROWS = 1 << 12;

  private static final int MOST_BYTES = 1 << 24;
  private static final TextColumn EMPTY = new TextColumn(new byte[0], new CostArray(MOST_ROWS, 0));

  TextColumn column(int index) {
    return columns.getOrDefault(index, EMPTY);
  }

  int line(int row) {
    return leastGap + (int) lineGaps.get(row) + row;
  }

  /** Gathers page after page, on one thread. */
  static final class Builder {
    private TextColumn.@Nullable Builder[] columns = {};
    private final IntList lineGaps = new IntList();
    private BitSet twoWay = new BitSet();
    private int bytes;

    void cell(int column, byte[] text, int begin, int end) {
      TextColumn.Builder cells = column < columns.length ? columns[column] : null;
      (cells == null ? addColumn(column) : cells).set(lineGaps.size(), text, begin, end);
      bytes += end - begin;
    }

    private TextColumn.Builder addColumn(int column) {
      TextColumn.Builder cells = new TextColumn.Builder();
      columns = Arrays.copyOf(columns, Math.max(columns.length, column + 1));
      columns[column] = cells;
      return cells;
    }

    void endRow(int line, boolean isTwoWay) {
      if (isTwoWay) {
        twoWay.set(lineGaps.size());
      }
      lineGaps.add(line - lineGaps.size());
    }

    void dropRow() {
      for (TextColumn.Builder cells : columns) {
        if (cells != null) {
          cells.resize(lineGaps.size());
        }
      }
    }

    boolean isEmpty() {
      return lineGaps.size() == 0;
    }

    boolean isFull() {
      return lineGaps.size() == MOST_ROWS || bytes > MOST_BYTES;
    }

    /** Takes out the rows so far, of which there is at least one. */
    RowPage take(long position) {
      int size = lineGaps.size();
      Map<Integer, TextColumn> taken = new HashMap<>();
      for (int column = 0; column < columns.length; column++) {
        TextColumn.Builder cells = columns[column];
        if (cells != null) {
          taken.put(column, cells.take(size));
        }
      }
      IntSummaryStatistics range = Arrays.stream(lineGaps.array(), 0, size).summaryStatistics();
      CostArray gaps = new CostArray(size, (long) range.getMax() - range.getMin());
      for (int row = 0; row < size; row++) {
        gaps.set(row, (long) lineGaps.get(row) - range.getMin());
      }
      RowPage page = new RowPage(position, size, taken, twoWay, range.getMin(), gaps);
      lineGaps.clear();
      twoWay = new BitSet();
      bytes = 0;
      return page;
    }
  }
}
