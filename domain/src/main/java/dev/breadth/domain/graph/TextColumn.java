package dev.breadth.domain.graph;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;

/** The cells of one column in a {@link RowPage}, as UTF-8, end to end. */
@SuppressWarnings("ArrayRecordComponent") // Columns are never compared.
record TextColumn(byte[] bytes, CostArray ends) {
  int begin(int row) {
    return row == 0 ? 0 : end(row - 1);
  }

  int end(int row) {
    return (int) ends.get(row);
  }

  String text(int row) {
    return new String(bytes, begin(row), end(row) - begin(row), UTF_8);
  }

  /** Gathers the cells of page after page. A row that is given no cell has an empty one. */
  static final class Builder {
    private byte[] bytes = new byte[1 << 8];
    private int[] ends = new int[1 << 4];
    private int rows;

    /** Sets the cell of the latest row, in place of any that it has. */
    void set(int row, byte[] text, int begin, int end) {
      if (rows != row || row == ends.length) {
        resize(row);
      }
      int free = row == 0 ? 0 : ends[row - 1];
      if (free + end - begin > bytes.length) {
        bytes = Arrays.copyOf(bytes, 2 * (free + end - begin));
      }
      System.arraycopy(text, begin, bytes, free, end - begin);
      ends[rows++] = free + end - begin;
    }

    /** Drops cells or adds empty ones, and makes room for one more. */
    void resize(int count) {
      if (count >= ends.length) {
        ends = Arrays.copyOf(ends, 2 * count);
      }
      if (rows < count) {
        Arrays.fill(ends, rows, count, rows == 0 ? 0 : ends[rows - 1]);
      }
      rows = count;
    }

    /** Takes out the cells of a page with so many rows, which is at least one. */
    TextColumn take(int count) {
      resize(count);
      CostArray narrow = new CostArray(count, ends[count - 1]);
      for (int row = 0; row < count; row++) {
        narrow.set(row, ends[row]);
      }
      rows = 0;
      return new TextColumn(Arrays.copyOf(bytes, ends[count - 1]), narrow);
    }
  }
}
