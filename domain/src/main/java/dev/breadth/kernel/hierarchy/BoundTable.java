package dev.breadth.kernel.hierarchy;

import dev.breadth.domain.budget.Memory;
import dev.breadth.domain.failure.LimitException;
import java.util.List;

/**
 * The costs between each core node and each {@link Landmark}. A node's are side by side, since a
 * search reads them all at once, and would otherwise wait for memory on each.
 */
final class BoundTable {
  /** The first so many landmarks are coordinates, which give bounds in just the same way. */
  final int coordinateCount;

  final int landmarkCount;

  /** The cost from landmark i to a node is at {@code node * landmarkCount + i}. */
  final long[] from;

  /** The cost from the node to it; the same array in a symmetric graph. */
  final long[] to;

  BoundTable(Core core, List<Landmark> landmarks, int coordinateCount) {
    long length = (long) core.size * landmarks.size();
    if (length > Memory.MAX_ARRAY_LENGTH) {
      throw new LimitException("there are too many junctions for " + Hierarchy.PURPOSE);
    }
    boolean isSymmetric = core.forward == core.backward;
    Memory.reserve(length * Long.BYTES * (isSymmetric ? 1 : 2), Hierarchy.PURPOSE);
    this.coordinateCount = coordinateCount;
    this.landmarkCount = landmarks.size();
    this.from = new long[(int) length];
    this.to = isSymmetric ? from : new long[(int) length];
    for (int column = 0; column < landmarkCount; column++) {
      fill(column, landmarks.get(column), core.size);
    }
  }

  private void fill(int column, Landmark landmark, int nodeCount) {
    for (int node = 0; node < nodeCount; node++) {
      from[node * landmarkCount + column] = landmark.from[node];
      to[node * landmarkCount + column] = landmark.to[node];
    }
  }
}
