package dev.breadth.domain.grid;

import dev.breadth.domain.budget.Memory;
import dev.breadth.domain.failure.LimitException;
import dev.breadth.kernel.collection.NarrowInts;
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
 *
 * <p>The floors of a building follow one another, each within its own ring. Methods that take a row
 * and a column mean floor 0.
 */
public final class Floor {
  private final int floors;
  private final int rows;
  private final int columns;
  private final int stride;
  private final long[] bits;
  private final Memo memo = new Memo();

  private Floor(int floors, int rows, int columns) {
    this.floors = floors;
    this.rows = rows;
    this.columns = columns;
    this.stride = (columns + 2 + Long.SIZE - 1) & -Long.SIZE;
    if ((long) floors * (rows + 2) * stride > Memory.MAX_ARRAY_LENGTH) {
      throw new LimitException("the map has too many floors for their size; split it");
    }
    this.bits = new long[floors * (rows + 2) * (stride / Long.SIZE)];
  }

  static Floor of(
      int floors, int rows, int columns, NarrowInts cells, BitSet openSymbols, int symbolCount) {
    byte[] isOpen = new byte[symbolCount];
    for (int symbol = openSymbols.nextSetBit(0);
        symbol >= 0;
        symbol = openSymbols.nextSetBit(symbol + 1)) {
      isOpen[symbol] = 1;
    }
    Floor floor = new Floor(floors, rows, columns);
    for (int row = 0; row < floors * rows; row++) {
      floor.fillRow(row, cells, isOpen);
    }
    return floor;
  }

  /** The rows of all floors count as one run. */
  private void fillRow(int row, NarrowInts cells, byte[] isOpen) {
    int word = index(row / rows, row % rows, 0) / Long.SIZE;
    for (int first = -1; first < columns; first += Long.SIZE) {
      long open = 0;
      for (int column = Math.min(columns, first + Long.SIZE) - 1;
          column >= Math.max(first, 0);
          column--) {
        open = (open << 1) | isOpen[cells.get(row * columns + column)];
      }
      bits[word++] = first < 0 ? open << 1 : open;
    }
  }

  /**
   * A floor of the same size, whose bits start as a copy of these and are then changed by {@code
   * edit}.
   */
  public Floor edited(Consumer<long[]> edit) {
    Floor copy = new Floor(floors, rows, columns);
    System.arraycopy(bits, 0, copy.bits, 0, bits.length);
    edit.accept(copy.bits);
    return copy;
  }

  public int floors() {
    return floors;
  }

  /** The rows of each floor. */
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
    return index(cell.floor(), cell.row(), cell.column());
  }

  public int index(int floor, int row, int column) {
    return floor * floorStride() + index(row, column);
  }

  /** The difference between the indexes of a cell and the same one on the next floor. */
  int floorStride() {
    return (rows + 2) * stride;
  }

  public int floor(int index) {
    return floors == 1 ? 0 : index / floorStride();
  }

  public int row(int index) {
    return (floors == 1 ? index : index % floorStride()) / stride - 1;
  }

  public int column(int index) {
    return index % stride - 1;
  }

  public Cell cell(int index) {
    return new Cell(floor(index), row(index), column(index));
  }

  public boolean contains(Cell cell) {
    return cell.floor() >= 0 && cell.floor() < floors && contains(cell.row(), cell.column());
  }

  boolean contains(int row, int column) {
    return row >= 0 && row < rows && column >= 0 && column < columns;
  }

  public boolean isOpen(int index) {
    return (bits[index >>> 6] & (1L << index)) != 0;
  }

  /** False outside the map. */
  public boolean isOpen(int row, int column) {
    return contains(row, column) && isOpen(index(row, column));
  }

  /** Only for a floor that no one else has. */
  void set(int index, boolean isOpen) {
    bits[index >>> 6] = (bits[index >>> 6] & ~(1L << index)) | ((isOpen ? 1L : 0) << index);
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

  /** The index so many rows and columns away on the same floor, or {@link Terrain#NOWHERE}. */
  int shifted(int index, int down, int right, boolean wraps) {
    int row = row(index) + down;
    int column = column(index) + right;
    if (contains(row, column)) {
      return index + down * stride + right;
    }
    return wraps
        ? index(floor(index), Math.floorMod(row, rows), Math.floorMod(column, columns))
        : Terrain.NOWHERE;
  }

  /** Takes a cell as its number in reading order, and as its index. */
  interface CellVisitor {
    void visit(int ordinal, int index);
  }

  void forEachCell(CellVisitor visitor) {
    for (int row = 0; row < floors * rows; row++) {
      int first = index(row / rows, row % rows, 0);
      for (int column = 0; column < columns; column++) {
        visitor.visit(row * columns + column, first + column);
      }
    }
  }
}
