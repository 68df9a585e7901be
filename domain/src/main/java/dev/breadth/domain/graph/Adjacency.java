package dev.breadth.domain.graph;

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
}
