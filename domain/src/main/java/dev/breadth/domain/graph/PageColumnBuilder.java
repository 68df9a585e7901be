package dev.breadth.domain.graph;

import dev.breadth.kernel.text.ShortDecimal;
import java.util.Arrays;

/**
 * Gathers the cells of one column, page after page. A page holds numbers until it gets a cell that
 * is none. A row that is given no cell has an empty one.
 */
final class PageColumnBuilder {
  /** For each row, its number, or where its text ends. */
  private long[] cells = new long[1 << 4];

  private byte[] bytes = new byte[1 << 8];
  private boolean isText;
  private int rows;

  /** Sets the cell of the latest row to a {@link ShortDecimal}, in place of any that it has. */
  void set(int row, long number) {
    moveTo(row);
    cells[row] = isText ? spell(row, number) : number;
    rows++;
  }

  /** Sets the cell of the latest row, in place of any that it has. */
  void set(int row, byte[] text, int begin, int end) {
    moveTo(row);
    if (!isText) {
      becomeText();
    }
    int free = makeRoom(row, end - begin);
    System.arraycopy(text, begin, bytes, free, end - begin);
    cells[rows++] = (long) free + end - begin;
  }

  private void moveTo(int row) {
    if (rows != row || row == cells.length) {
      resize(row);
    }
  }

  /** Drops cells or adds empty ones, and makes room for one more. */
  void resize(int count) {
    if (count >= cells.length) {
      cells = Arrays.copyOf(cells, 2 * count);
    }
    if (rows < count) {
      if (!isText) {
        becomeText();
      }
      Arrays.fill(cells, rows, count, begin(rows));
    }
    rows = count;
  }

  private void becomeText() {
    for (int row = 0; row < rows; row++) {
      cells[row] = spell(row, cells[row]);
    }
    isText = true;
  }

  private int spell(int row, long number) {
    int free = makeRoom(row, ShortDecimal.LONGEST);
    return ShortDecimal.spell(number, bytes, free);
  }

  /** Gives the place where the row's text begins. */
  private int makeRoom(int row, int length) {
    int free = begin(row);
    if (free + length > bytes.length) {
      bytes = Arrays.copyOf(bytes, 2 * (free + length));
    }
    return free;
  }

  private int begin(int row) {
    return row == 0 ? 0 : (int) cells[row - 1];
  }

  /** Takes out the cells of a page with so many rows. */
  PageColumn take(int count) {
    resize(count);
    NarrowLongs narrow = NarrowLongs.of(cells, count);
    PageColumn column =
        isText
            ? new PageColumn.Texts(Arrays.copyOf(bytes, begin(count)), narrow)
            : new PageColumn.Numbers(narrow);
    rows = 0;
    isText = false;
    return column;
  }
}
