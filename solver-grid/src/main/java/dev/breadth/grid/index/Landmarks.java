package dev.breadth.grid.index;

import dev.breadth.domain.budget.Memory;
import dev.breadth.domain.failure.LimitException;
import dev.breadth.kernel.parallel.Team;
import java.util.Arrays;

/**
 * The steps to every core node from a few chosen ones. The difference between two nodes' steps from
 * a landmark is a lower bound on the steps between them (ALT: Goldberg and Harrelson, 2005).
 *
 * <p>Each connected part has landmarks of its own, spread around the box that holds it, so that one
 * lies roughly behind any target.
 */
final class Landmarks {
  private static final int A_SIDE = 4;
  private static final int COUNT = 4 * A_SIDE;

  /** A node's facts are its row, its column, and from here on its steps from each landmark. */
  static final int FIRST = 2;

  static final int FACTS = FIRST + COUNT;

  private final Core core;
  private final int[] facts;
  private final Box[] boxes;

  private Landmarks(Core core, int stride) {
    long length = (long) core.count() * FACTS;
    if (length > Memory.MAX_ARRAY_LENGTH) {
      throw new LimitException("the map has too many corners for " + PairIndex.PURPOSE);
    }
    Memory.reserve(length * Integer.BYTES, PairIndex.PURPOSE);
    this.core = core;
    this.facts = new int[(int) length];
    this.boxes = new Box[core.partCount()];
    for (int part = 0; part < boxes.length; part++) {
      boxes[part] = new Box();
    }
    for (int node = 0; node < core.count(); node++) {
      locate(node, core.cellOf(node) / stride, core.cellOf(node) % stride);
    }
  }

  static Landmarks place(Core core, int stride, int threads, Runnable checkpoint) {
    Landmarks landmarks = new Landmarks(core, stride);
    Team.forEach(
        threads,
        core.count() == 0 ? 0 : COUNT,
        (member, landmark) -> {
          if (member == 0) {
            checkpoint.run();
          }
          landmarks.measure(landmark);
        });
    return landmarks;
  }

  /** {@link #FACTS} ints for each node. */
  int[] facts() {
    return facts;
  }

  private void locate(int node, int row, int column) {
    facts[node * FACTS] = row;
    facts[node * FACTS + 1] = column;
    boxes[core.partOf(node)].include(row, column);
  }

  /** Dijkstra's search from this landmark of every part at once. */
  private void measure(int landmark) {
    int[] steps = new int[core.count()];
    Arrays.fill(steps, PairIndex.FAR);
    BucketQueue queue = new BucketQueue();
    for (int source : choose(landmark)) {
      steps[source] = 0;
      queue.add(source, 0);
    }
    while (!queue.isEmpty()) {
      settleNext(steps, queue);
    }
    for (int node = 0; node < steps.length; node++) {
      facts[node * FACTS + FIRST + landmark] = steps[node];
    }
  }

  /** The node of each part that is nearest to the landmark's spot on the part's box. */
  private int[] choose(int landmark) {
    int[] chosen = new int[boxes.length];
    int[] least = new int[boxes.length];
    Arrays.fill(least, Integer.MAX_VALUE);
    for (int node = 0; node < core.count(); node++) {
      int part = core.partOf(node);
      int gap = boxes[part].gap(landmark, facts[node * FACTS], facts[node * FACTS + 1]);
      if (gap < least[part]) {
        least[part] = gap;
        chosen[part] = node;
      }
    }
    return chosen;
  }

  private void settleNext(int[] steps, BucketQueue queue) {
    int reached = queue.leastKey();
    int node = queue.take(reached);
    if (steps[node] < reached) {
      return;
    }
    int[] list = core.linksOf(node);
    for (int at = 0; at < list.length; at += 2) {
      int onward = reached + list[at + 1];
      if (onward < steps[list[at]]) {
        steps[list[at]] = onward;
        queue.add(list[at], onward);
      }
    }
  }

  private static final class Box {
    private int top = Integer.MAX_VALUE;
    private int left = Integer.MAX_VALUE;
    private int bottom;
    private int right;

    void include(int row, int column) {
      top = Math.min(top, row);
      left = Math.min(left, column);
      bottom = Math.max(bottom, row);
      right = Math.max(right, column);
    }

    /** How far a cell is from a spot; spots go clockwise around the edge from the top left. */
    int gap(int spot, int row, int column) {
      int spotRow = top + (bottom - top) * across(spot - A_SIDE) / A_SIDE;
      int spotColumn = left + (right - left) * across(spot) / A_SIDE;
      return Math.abs(row - spotRow) + Math.abs(column - spotColumn);
    }

    /** Rises along the first side, stays along the second, falls along the third, then is 0. */
    private static int across(int spot) {
      return Math.max(0, Math.min(A_SIDE, Math.min(spot, 3 * A_SIDE - spot)));
    }
  }
}
