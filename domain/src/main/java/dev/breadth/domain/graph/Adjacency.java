package dev.breadth.domain.graph;

import dev.breadth.domain.budget.Memory;
import java.util.Arrays;
import java.util.Optional;

/**
 * Compressed rows: the neighbors of {@code v} are {@code targets[offsets[v]]} up to, but without,
 * {@code targets[offsets[v + 1]]}, in the order in which a search tries them. A row holds no vertex
 * twice, and never its own. The arrays are shared for speed: do not change them.
 */
public final class Adjacency {
  private final int[] offsets;
  private final int[] targets;

  private final Optional<ArcCosts> costs;

  Adjacency(int[] offsets, int[] targets, Optional<ArcCosts> costs) {
    this.costs = costs;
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

  /** The cost of each entry of {@link #targets}; empty if the graph has none. */
  public Optional<ArcCosts> costs() {
    return costs;
  }

  public int degree(int vertex) {
    return offsets[vertex + 1] - offsets[vertex];
  }

  Adjacency withoutCosts() {
    return new Adjacency(offsets, targets, Optional.empty());
  }

  /** These rows without the room that many repeats left, if the heap can hold a copy. */
  Adjacency trimmed() {
    int size = offsets[offsets.length - 1];
    boolean isWasteful = targets.length - size > size / 8;
    return isWasteful && 2L * Integer.BYTES * size < Memory.available()
        ? new Adjacency(offsets, Arrays.copyOf(targets, size), costs)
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

  /**
   * Whether each arc costs what the other's arc to the same neighbor does. The rows must hold the
   * same neighbors.
   */
  boolean hasSameCosts(Adjacency other) {
    if (costs.isEmpty()) {
      return true;
    }
    NarrowLongs own = costs.get().units();
    NarrowLongs others = other.costs.orElseThrow().units();
    long[] costTo = new long[offsets.length];
    for (int vertex = 0; vertex < offsets.length - 1; vertex++) {
      for (int arc = offsets[vertex]; arc < offsets[vertex + 1]; arc++) {
        costTo[targets[arc]] = own.get(arc);
      }
      for (int arc = offsets[vertex]; arc < offsets[vertex + 1]; arc++) {
        if (costTo[other.targets[arc]] != others.get(arc)) {
          return false;
        }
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
