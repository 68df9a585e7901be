package dev.breadth.graph;

import dev.breadth.domain.route.Distances;
import java.util.Arrays;
import java.util.OptionalInt;
import java.util.function.ObjIntConsumer;

/** The vertices that a search reached, with their depths. */
abstract sealed class Reach implements Distances<Integer> {
  /** The depth of a vertex that was not reached. */
  static final int NEVER = Integer.MAX_VALUE;

  final int[] layerSizes;

  private Reach(int[] layerSizes) {
    this.layerSizes = layerSizes;
  }

  abstract int depth(int vertex);

  /** By depth, and ascending within a depth. Not to be changed. */
  abstract int[] vertices();

  /** The vertices in ascending order. */
  abstract int[] ascending();

  /** The lowest vertex of the last layer. */
  abstract int farthest();

  final int greatestDepth() {
    return layerSizes.length - 1;
  }

  @Override
  public final void forEach(ObjIntConsumer<Integer> action) {
    int[] vertices = vertices();
    int position = 0;
    for (int depth = 0; depth < layerSizes.length; depth++) {
      for (int end = position + layerSizes[depth]; position < end; position++) {
        action.accept(vertices[position], depth);
      }
    }
  }

  static OptionalInt ifReached(int depth) {
    return depth == NEVER ? OptionalInt.empty() : OptionalInt.of(depth);
  }

  /**
   * For a search of much of the graph: each vertex's depth plus one, or 0 if it was not reached.
   */
  static final class Dense extends Reach {
    private final int[] labels;

    Dense(int[] labels, int[] layerSizes) {
      super(layerSizes);
      this.labels = labels;
    }

    @Override
    int depth(int vertex) {
      return (labels[vertex] - 1) & NEVER;
    }

    @Override
    public OptionalInt depthOf(Integer vertex) {
      return ifReached(vertex >= 0 && vertex < labels.length ? depth(vertex) : NEVER);
    }

    /** A counting sort, put off until someone wants the list. */
    @Override
    int[] vertices() {
      int[] next = new int[layerSizes.length + 1];
      for (int depth = 0; depth < layerSizes.length; depth++) {
        next[depth + 1] = next[depth] + layerSizes[depth];
      }
      int[] sorted = new int[next[layerSizes.length]];
      for (int vertex = 0; vertex < labels.length; vertex++) {
        if (labels[vertex] != 0) {
          sorted[next[labels[vertex] - 1]++] = vertex;
        }
      }
      return sorted;
    }

    @Override
    int[] ascending() {
      int[] reached = new int[Arrays.stream(layerSizes).sum()];
      for (int vertex = 0, count = 0; count < reached.length; vertex++) {
        reached[count] = vertex;
        count += Integer.signum(labels[vertex]);
      }
      return reached;
    }

    @Override
    int farthest() {
      int vertex = 0;
      while (labels[vertex] != layerSizes.length) {
        vertex++;
      }
      return vertex;
    }
  }

  /** For a small search: {@code entries} are sorted, each a vertex above its depth. */
  static final class Sparse extends Reach {
    private final int[] vertices;
    private final long[] entries;

    /** Takes over {@code order}, which lists the vertices layer by layer. */
    Sparse(int[] order, int[] layerSizes) {
      super(layerSizes);
      this.vertices = order;
      this.entries = new long[order.length];
      int position = 0;
      for (int depth = 0; depth < layerSizes.length; depth++) {
        int end = position + layerSizes[depth];
        Arrays.sort(order, position, end);
        for (; position < end; position++) {
          entries[position] = (long) order[position] << 32 | depth;
        }
      }
      Arrays.sort(entries);
    }

    @Override
    int depth(int vertex) {
      int found = Arrays.binarySearch(entries, (long) vertex << 32);
      int index = found >= 0 ? found : -found - 1;
      return index < entries.length && entries[index] >> 32 == vertex
          ? (int) entries[index]
          : NEVER;
    }

    @Override
    public OptionalInt depthOf(Integer vertex) {
      return ifReached(depth(vertex));
    }

    @Override
    int[] vertices() {
      return vertices;
    }

    @Override
    int[] ascending() {
      return Ints.sortedSet(vertices);
    }

    @Override
    int farthest() {
      return vertices[vertices.length - layerSizes[greatestDepth()]];
    }
  }
}
