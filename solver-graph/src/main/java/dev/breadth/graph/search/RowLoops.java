package dev.breadth.graph.search;

/**
 * Loops over the rows of arcs of some vertices. They have no branch on what they load, so their
 * cache misses overlap.
 */
final class RowLoops {
  private RowLoops() {}

  /** The number of arcs of the first {@code count} vertices, which are distinct. */
  static int arcs(int[] offsets, int[] vertices, int count) {
    int sum = 0;
    for (int index = 0; index < count; index++) {
      sum += offsets[vertices[index] + 1] - offsets[vertices[index]];
    }
    return sum;
  }

  /**
   * Java has no prefetch instruction, so this reads the first entry of each row. The caller must
   * store the result, or the compiler drops the reads.
   */
  static int prefetch(int[] offsets, int[] targets, int[] vertices, int begin, int end) {
    int sum = 0;
    for (int index = begin; index < end; index++) {
      sum += targets[Math.min(offsets[vertices[index]], targets.length - 1)];
    }
    return sum;
  }
}
