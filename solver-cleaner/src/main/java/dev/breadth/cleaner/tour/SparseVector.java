package dev.breadth.cleaner.tour;

/** A vector with a list of where it is not zero. */
final class SparseVector {
  private static final double NOISE = 1e-11;

  final double[] values;
  final int[] support;
  int count;

  SparseVector(int capacity) {
    this.values = new double[capacity];
    this.support = new int[capacity];
  }

  /** Lists the first {@code length} values that are more than rounding noise. */
  void index(int length) {
    int found = 0;
    for (int index = 0; index < length; index++) {
      support[found] = index;
      found += Math.abs(values[index]) > NOISE ? 1 : 0;
    }
    count = found;
  }
}
