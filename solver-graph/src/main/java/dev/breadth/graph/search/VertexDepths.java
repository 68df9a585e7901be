package dev.breadth.graph.search;

import dev.breadth.domain.route.Distances;
import dev.breadth.kernel.collection.NarrowInts;
import java.util.Arrays;
import java.util.OptionalInt;
import java.util.function.ObjIntConsumer;

/**
 * The vertices that a search reached, with their depths.
 *
 * <p>{@code labels} holds depths plus one, and 0 for unreached. After a large search it has a slot
 * for every vertex, and {@code listed} is empty. After a small one, slot {@code i} is for the
 * vertex {@code listed[i]}, and those ascend.
 */
public final class VertexDepths implements Distances<Integer> {
  public static final int UNREACHED = Integer.MAX_VALUE;

  static final String PURPOSE = "the table of depths";

  private final int[] layerSizes;
  private final int[] listed;
  private final NarrowInts labels;

  VertexDepths(DirectionOptimizingSearch large) {
    this.layerSizes = large.layerSizes();
    this.listed = new int[0];
    this.labels = large.labels;
  }

  VertexDepths(QueueSearch small) {
    this.layerSizes = small.layerSizes();
    this.listed = Ints.sortedSet(small.order());
    this.labels = NarrowInts.zeros(listed.length, PURPOSE);
    for (int depth = 0, position = 0; depth < layerSizes.length; depth++) {
      for (; position < small.layerBegin(depth + 1); position++) {
        labels.set(slotOf(small.vertexAt(position)), depth + 1);
      }
    }
  }

  private int slotOf(int vertex) {
    return listed.length == 0 ? vertex : Arrays.binarySearch(listed, vertex);
  }

  private int vertexAt(int slot) {
    return listed.length == 0 ? slot : listed[slot];
  }

  /** The depth of a vertex, or {@link #UNREACHED}. */
  public int depth(int vertex) {
    int slot = slotOf(vertex);
    return slot >= 0 && slot < labels.length() ? (labels.get(slot) - 1) & UNREACHED : UNREACHED;
  }

  @Override
  public OptionalInt depthOf(Integer vertex) {
    int depth = depth(vertex);
    return depth == UNREACHED ? OptionalInt.empty() : OptionalInt.of(depth);
  }

  /** By depth, and ascending within a depth: a counting sort. */
  @Override
  public void forEach(ObjIntConsumer<Integer> action) {
    int[] next = new int[layerSizes.length + 1];
    for (int depth = 0; depth < layerSizes.length; depth++) {
      next[depth + 1] = next[depth] + layerSizes[depth];
    }
    int[] sorted = new int[next[layerSizes.length]];
    for (int slot = 0; slot < labels.length(); slot++) {
      if (labels.get(slot) != 0) {
        sorted[next[labels.get(slot) - 1]++] = vertexAt(slot);
      }
    }
    for (int depth = 0, position = 0; depth < layerSizes.length; depth++) {
      for (; position < next[depth]; position++) {
        action.accept(sorted[position], depth);
      }
    }
  }

  /** The vertices that were reached, ascending. */
  public int[] vertices() {
    int[] reached = new int[Arrays.stream(layerSizes).sum()];
    for (int slot = 0, count = 0; count < reached.length; slot++) {
      reached[count] = vertexAt(slot);
      count += Integer.signum(labels.get(slot));
    }
    return reached;
  }

  public int greatestDepth() {
    return layerSizes.length - 1;
  }

  /** The lowest vertex of the last layer. */
  public int farthest() {
    int slot = 0;
    while (labels.get(slot) != layerSizes.length) {
      slot++;
    }
    return vertexAt(slot);
  }
}
