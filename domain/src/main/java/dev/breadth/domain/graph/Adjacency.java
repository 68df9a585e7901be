package dev.breadth.domain.graph;

import dev.breadth.domain.budget.Memory;
import java.util.Arrays;

/**
 * Compressed rows: the neighbors of {@code v} are {@code targets[offsets[v]]} up to, but without,
 * {@code targets[offsets[v + 1]]}, in the order in which a search tries them. A row holds no vertex
 * twice, and never its own. The arrays are shared for speed: do not change them.
 */
public final class Adjacency {
  private final int[] offsets;
  private final int[] targets;

  Adjacency(int[] offsets, int[] targets) {
    this.offsets = offsets;
    this.targets = targets;
  }

  /** Where each row begins, and then where the last one ends. */
  public int[] offsets() {
    return offsets;
  }

  /** The rows, end to end. Unused room may follow the last. */
  public int[] targets() {
    return targets;
  }

  public int degree(int vertex) {
    return offsets[vertex + 1] - offsets[vertex];
  }

  /** These rows without the room that many repeats left, if the heap can hold a copy. */
  Adjacency trimmed() {
    int size = offsets[offsets.length - 1];
    boolean isWasteful = targets.length - size > size / 8;
    return isWasteful && 2L * Integer.BYTES * size < Memory.available()
        ? new Adjacency(offsets, Arrays.copyOf(targets, size))
        : this;
  }

  /** Whether each row holds what the other's does, in any order. */
  boolean hasSameNeighbors(Adjacency other) {
    if (!Arrays.equals(offsets, other.offsets)) {
      return false;
    }
    for (int vertex = 0; vertex < offsets.length - 1; vertex++) {
      int begin = offsets[vertex];
      int end = offsets[vertex + 1];
      if (!Arrays.equals(targets, begin, end, other.targets, begin, end)
          && !Arrays.equals(sortedRow(vertex), other.sortedRow(vertex))) {
        return false;
      }
    }
    return true;
  }

  private int[] sortedRow(int vertex) {
    int[] row = Arrays.copyOfRange(targets, offsets[vertex], offsets[vertex + 1]);
    Arrays.sort(row);
    return row;
  }
}
