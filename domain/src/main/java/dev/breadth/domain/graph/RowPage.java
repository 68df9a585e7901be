package dev.breadth.domain.graph;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What some consecutive rows of a table hold besides their ends and costs.
 *
 * @param position orders the pages as the rows were listed
 * @param columns by their index in the table; one that is absent is empty in these rows
 * @param twoWay the rows that go both ways in a directed graph too
 * @param costless the rows whose cost could not be read
 * @param costProblem what is wrong with the first of those
 * @param lines the line of each row; empty if they follow one another from {@code firstLine}
 */
record RowPage(
    long position,
    int size,
    List<PageColumn> columns,
    BitSet twoWay,
    BitSet costless,
    String costProblem,
    int firstLine,
    Optional<NarrowLongs> lines) {
  /** Small enough that finding a page's cells takes two bytes a row. */
  private static final int MOST_ROWS = 1 << 12;

  private static final int MOST_BYTES = 1 << 24;
  private static final PageColumn EMPTY =
      new PageColumn.Texts(new byte[0], new NarrowLongs(MOST_ROWS, 0));

  PageColumn column(int index) {
    return index < columns.size() ? columns.get(index) : EMPTY;
  }

  int line(int row) {
    return lines.isPresent() ? (int) lines.get().get(row) : firstLine + row;
  }

  /** Gathers page after page, on one thread. */
  static final class Builder {
    private @Nullable PageColumnBuilder[] columns = {};
    private long[] lines = new long[1 << 4];
    private boolean skipsLines;
    private int size;
    private BitSet twoWay = new BitSet();
    private BitSet costless = new BitSet();
    private String costProblem = "";
    private int bytes;

    void cell(int column, byte[] text, int begin, int end) {
      cellsOf(column).set(size, text, begin, end);
      bytes += end - begin;
    }

    void cell(int column, long number) {
      cellsOf(column).set(size, number);
    }

    private PageColumnBuilder cellsOf(int column) {
      PageColumnBuilder cells = column < columns.length ? columns[column] : null;
      return cells == null ? addColumn(column) : cells;
    }

    private PageColumnBuilder addColumn(int column) {
      PageColumnBuilder cells = new PageColumnBuilder();
      columns = Arrays.copyOf(columns, Math.max(columns.length, column + 1));
      columns[column] = cells;
      return cells;
    }

    void lackCost(String problem) {
      costless.set(size);
      costProblem = costless.nextSetBit(0) == size ? problem : costProblem;
    }

    void endRow(int line, boolean isTwoWay) {
      if (isTwoWay) {
        twoWay.set(size);
      }
      if (size == lines.length) {
        lines = Arrays.copyOf(lines, 4 * size);
      }
      lines[size] = line;
      skipsLines |= line != lines[0] + size;
      size++;
    }

    void dropRow() {
      costless.clear(size);
      for (PageColumnBuilder cells : columns) {
        if (cells != null) {
          cells.resize(size);
        }
      }
    }

    boolean isEmpty() {
      return size == 0;
    }

    boolean isFull() {
      return size == MOST_ROWS || bytes > MOST_BYTES;
    }

    /** Takes out the rows so far, of which there is at least one. */
    RowPage take(long position) {

      List<PageColumn> taken = new ArrayList<>(columns.length);
      for (PageColumnBuilder cells : columns) {
        taken.add(cells == null ? EMPTY : cells.take(size));
      }
      Optional<NarrowLongs> listed =
          skipsLines ? Optional.of(NarrowLongs.of(lines, size)) : Optional.empty();
      RowPage page =
          new RowPage(position, size, taken, twoWay, costless, costProblem, (int) lines[0], listed);
      size = 0;
      skipsLines = false;
      twoWay = new BitSet();
      costless = new BitSet();
      bytes = 0;
      return page;
    }
  }
}
