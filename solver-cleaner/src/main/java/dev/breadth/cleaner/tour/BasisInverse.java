package dev.breadth.cleaner.tour;

import dev.breadth.kernel.collection.IntList;
import java.util.Arrays;

/**
 * The inverse of a simplex basis, written out in full. Bases of tour problems are small, and a
 * pivot changes few entries of the inverse, so this beats a factorization and is far simpler.
 *
 * <p>{@code columns[row][slot]} is the entry for a row of the program and a slot of the basis.
 */
final class BasisInverse {
  private final double[][] columns;
  private final double[] weights; // by slot: the sum of its squared entries
  private int size;

  BasisInverse(int capacity) {
    this.columns = new double[capacity][];
    this.weights = new double[capacity];
  }

  int size() {
    return size;
  }

  /** The weight of a slot in dual steepest-edge pricing (Forrest and Goldfarb, 1992). */
  double weight(int slot) {
    return Math.max(weights[slot], 1e-4);
  }

  /** Adds an empty row, whose slack fills a new slot. */
  void grow() {
    columns[size] = new double[columns.length];
    columns[size][size] = 1;
    weights[size++] = 1;
  }

  /** Becomes the inverse of the basis of all slacks. */
  void reset() {
    for (int row = 0; row < size; row++) {
      Arrays.fill(columns[row], 0);
      columns[row][row] = 1;
      weights[row] = 1;
    }
  }

  /**
   * Rewrites a row whose slack is in {@code slot}, so that it has a 1 for the variable in each of
   * {@code memberSlots}.
   */
  void rewriteRow(int row, int slot, IntList memberSlots) {
    double weight = 0;
    for (int other = 0; other < size; other++) {
      double[] column = columns[other];
      double entry = other == row ? 1 : 0;
      for (int index = 0; index < memberSlots.size(); index++) {
        entry -= column[memberSlots.get(index)];
      }
      column[slot] = entry;
      weight += entry * entry;
    }
    weights[slot] = weight;
  }

  /** Finds the entries of one slot, by row. */
  void readSlot(int slot, SparseVector into) {
    for (int row = 0; row < size; row++) {
      into.values[row] = columns[row][slot];
    }
    into.index(size);
  }

  /** Expresses, by slot, the column that has a 1 in each of {@code rows}. */
  void express(IntList rows, SparseVector into) {
    double[] sum = into.values;
    Arrays.fill(sum, 0, size, 0);
    for (int index = 0; index < rows.size(); index++) {
      add(columns[rows.get(index)], sum);
    }
    into.index(size);
  }

  private void add(double[] column, double[] sum) {
    for (int slot = 0; slot < size; slot++) {
      sum[slot] += column[slot];
    }
  }

  /** Puts a column, as {@link #express} gave it, in a slot, as {@link #readSlot} gave it. */
  void replace(int slot, SparseVector slotEntries, SparseVector entering) {
    double pivot = entering.values[slot];
    double weight = 0;
    for (int index = 0; index < slotEntries.count; index++) {
      int row = slotEntries.support[index];
      double factor = slotEntries.values[row] / pivot;
      subtract(columns[row], factor, entering);
      columns[row][slot] = factor;
      weight += factor * factor;
    }
    weights[slot] = weight;
  }

  private void subtract(double[] column, double factor, SparseVector entering) {
    for (int index = 0; index < entering.count; index++) {
      int slot = entering.support[index];
      double before = column[slot];
      double after = before - factor * entering.values[slot];
      column[slot] = after;
      weights[slot] += after * after - before * before;
    }
  }
}
