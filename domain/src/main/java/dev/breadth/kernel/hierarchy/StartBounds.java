package dev.breadth.kernel.hierarchy;

import static dev.breadth.kernel.hierarchy.Hierarchy.FAR;

import java.util.Arrays;

/**
 * Lower bounds on the cost from one query's starts to each core node.
 *
 * <p>Along an arc a bound rises by no more than the arc's cost. The search's answer rests on that
 * alone; how close the bounds are only decides its speed.
 */
final class StartBounds {
  private final BoundTable table;

  /** The least cost from each landmark that the starts can have, to judge by their entrances. */
  private final long[] fromAtStart;

  /** The cost from the starts to each landmark. */
  private final long[] toAtStart;

  StartBounds(BoundTable table) {
    this.table = table;
    this.fromAtStart = new long[table.landmarkCount];
    this.toAtStart = new long[table.landmarkCount];
  }

  /** Prepares for a search towards the entrances of {@code start}. */
  void aim(UpwardSearch start) {
    Arrays.fill(fromAtStart, -FAR);
    Arrays.fill(toAtStart, FAR);
    for (int at = 0; at < start.entrances.size(); at++) {
      int node = start.entrances.get(at);
      include(node * table.landmarkCount, start.labels.costs[node]);
    }
  }

  private void include(int row, long cost) {
    for (int column = 0; column < fromAtStart.length; column++) {
      fromAtStart[column] = Math.max(fromAtStart[column], table.from[row + column] - cost);
      toAtStart[column] = Math.min(toAtStart[column], table.to[row + column] + cost);
    }
  }

  long of(int node) {
    int row = node * table.landmarkCount;
    long behind = 0;
    long ahead = 0;
    for (int column = 0; column < fromAtStart.length; column++) {
      behind = Math.max(behind, table.from[row + column] - fromAtStart[column]);
      ahead = Math.max(ahead, toAtStart[column] - table.to[row + column]);
    }
    return Math.min(Math.max(behind, ahead), FAR);
  }

  /** The square of the straight distance from the starts, or 0 if there are no coordinates. */
  float separation(int node) {
    float sum = 0;
    for (int column = 0; column < table.coordinateCount; column++) {
      float gap = (float) (table.to[node * table.landmarkCount + column] - toAtStart[column]);
      sum += gap * gap;
    }
    return sum;
  }
}
