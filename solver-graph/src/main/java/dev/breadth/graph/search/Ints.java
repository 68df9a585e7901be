package dev.breadth.graph.search;

import dev.breadth.domain.budget.Memory;
import dev.breadth.domain.route.Views;
import java.util.Arrays;
import java.util.List;

/** Arrays of vertices. */
public final class Ints {
  private Ints() {}

  /** An array of zeros, if the heap has room for it. */
  public static int[] zeros(int length, String purpose) {
    Memory.reserve((long) length * Integer.BYTES, purpose);
    return new int[length];
  }

  /** The values in ascending order, each once. */
  public static int[] sortedSet(int[] values) {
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

  public static List<Integer> asList(int[] values) {
    return Views.of(values.length, index -> values[index]);
  }
}
