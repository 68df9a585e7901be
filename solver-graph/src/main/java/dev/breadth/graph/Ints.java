package dev.breadth.graph;

import dev.breadth.domain.budget.Memory;
import dev.breadth.domain.route.Views;
import java.util.Arrays;
import java.util.List;

/** A growing list whose array is open to kernels, so that they can append without a branch. */
final class Ints {
  int[] values = new int[16];
  int size;

  void add(int value) {
    makeRoom(1);
    values[size++] = value;
  }

  /** The array, grown if need be to take {@code extra} more values. */
  int[] makeRoom(int extra) {
    if (extra > values.length - size) {
      grow(extra);
    }
    return values;
  }

  private void grow(int extra) {
    long length =
        Math.min(Memory.MAX_ARRAY_LENGTH, Math.max(2L * size, (long) size + extra + size / 2));
    Memory.reserve(length * Integer.BYTES, "the search's queue");
    values = Arrays.copyOf(values, (int) length);
  }

  int last() {
    return values[size - 1];
  }

  int[] toArray() {
    return Arrays.copyOf(values, size);
  }

  /** An array of zeros, if the heap has room for it. */
  static int[] zeros(int length, String purpose) {
    Memory.reserve((long) length * Integer.BYTES, purpose);
    return new int[length];
  }

  /** The values in ascending order, each once. */
  static int[] sortedSet(int[] values) {
    int[] sorted = values.clone();
    Arrays.sort(sorted);
    int kept = 0;
    for (int value : sorted) {
      if (kept == 0 || sorted[kept - 1] != value) {
        sorted[kept++] = value;
      }
    }
    return Arrays.copyOf(sorted, kept);
  }

  static List<Integer> asList(int[] values) {
    return Views.of(values.length, index -> values[index]);
  }
}
