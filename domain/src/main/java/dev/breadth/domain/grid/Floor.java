package dev.breadth.domain.grid;

import dev.breadth.kernel.memo.Memo;
import java.util.BitSet;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Which cells are open, at a bit a cell.
 *
 * <p>Cells have indexes: {@code (row + 1) * stride + column + 1}. A ring of walls surrounds the
 * map, so a neighbor is an index plus a constant, with no bounds check. The stride is a multiple of
 * 64, so each row begins a word of {@link #bits}.
 */
public final class Floor {
  private final int rows;
  private final int columns;
  private final int stride;
  private final long[] bits;
  private final Memo memo = new Memo();

  private Floor(int rows, int columns) {
    this.rows = rows;
    this.columns = columns;
    this.stride = (columns + 2 + Long.SIZE - 1) & -Long.SIZE;
    this.bits = new long[(rows + 2) * (stride / Long.SIZE)];
  }

  static Floor of(int rows, int columns, byte[] cells, BitSet openSymbols) {
    byte[] isOpen = new byte[Grid.MOST_SYMBOLS];
    for (int symbol = openSymbols.nextSetBit(0);
        symbol >= 0;
        symbol = openSymbols.nextSetBit(symbol + 1)) {
      isOpen[symbol] = 1;
    }
    Floor floor = new Floor(rows, columns);
    for (int row = 0; row < rows; row++) {
      floor.fillRow(row, cells, isOpen);
    }
    return floor;
  }

  private void fillRow(int row, byte[] cells, byte[] isOpen) {
    int word = index(row, 0) / Long.SIZE;
    for (int first = -1; first < columns; first += Long.SIZE) {
      long open = 0;
      for (int column = Math.min(columns, first + Long.SIZE) - 1;
          column >= Math.max(first, 0);
          column--) {
        open = (open << 1) | isOpen[cells[row * columns + column] & 0xFF];
      }
      bits[word++] = first < 0 ? open << 1 : open;
    }
  }

  /**
   * A floor of the same size, whose bits start as a copy of these and are then changed by {@code
   * edit}.
   */
  public Floor edited(Consumer<long[]> edit) {
    Floor copy = new Floor(rows, columns);
    System.arraycopy(bits, 0, copy.bits, 0, bits.length);
    edit.accept(copy.bits);
    return copy;
  }

  public int rows() {
    return rows;
  }

  public int columns() {
    return columns;
  }

  /** The difference between the indexes of a cell and the one below it. */
  public int stride() {
    return stride;
  }

  /** The number that all indexes lie below. */
  public int indexBound() {
    return bits.length * Long.SIZE;
  }

  /**
   * Bit {@code i % 64} of word {@code i / 64} is set if index {@code i} is open. It is shared:
   * never write to it.
   */
  public long[] bits() {
    return bits;
  }

  public int index(int row, int column) {
    return (row + 1) * stride + column + 1;
  }

  public int index(Cell cell) {
    return index(cell.row(), cell.column());
  }

  public int row(int index) {
    return index / stride - 1;
  }

  public int column(int index) {
    return index % stride - 1;
  }

  public Cell cell(int index) {
    return new Cell(row(index), column(index));
  }

  public boolean isOpen(int index) {
    return (bits[index >>> 6] & (1L << index)) != 0;
  }

  /** False outside the map. */
  public boolean isOpen(int row, int column) {
    return row >= 0 && row < rows && column >= 0 && column < columns && isOpen(index(row, column));
  }

  public long openCount() {
    long count = 0;
    for (long word : bits) {
      count += Long.bitCount(word);
    }
    return count;
  }

  /**
   * Something that a search derives from this floor, such as an index. {@code maker} runs only if
   * nothing is kept under {@code key}, and other threads that want it meanwhile wait. Past a few
   * keys, the one least recently used is forgotten.
   */
  public <T> T derived(Object key, Class<T> type, Supplier<T> maker) {
    return memo.get(key, type, maker);
  }
}
