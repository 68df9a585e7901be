package dev.breadth.grid.index;

import dev.breadth.domain.budget.Memory;
import java.util.Arrays;

/** A list of ints that grows. */
final class Ints {
  private int[] values = new int[64];
  private int size;

  int size() {
    return size;
  }

  int get(int position) {
    return values[position];
  }

  void add(int value) {
    if (size == values.length) {
      grow();
    }
    values[size++] = value;
  }

  void clear() {
    size = 0;
  }

  private void grow() {
    Memory.reserve(2L * size * Integer.BYTES, PairIndex.PURPOSE);
    values = Arrays.copyOf(values, (int) Math.min(2L * size, Memory.MAX_ARRAY_LENGTH));
  }
}
