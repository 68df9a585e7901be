package dev.breadth.graph.many;

import dev.breadth.domain.budget.Budget;
import dev.breadth.graph.search.Bits;
import dev.breadth.graph.search.GraphView;
import dev.breadth.graph.search.Ints;
import dev.breadth.kernel.collection.IntList;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Sorts starts into groups that lie near each other. Searches from those reach a vertex at only a
 * few different depths, so a {@link MultiSourceSearch} visits it only a few times.
 *
 * <p>A group is what a small breadth-first search finds first. The next one begins at its boundary,
 * which leaves few holes between them.
 */
final class StartGroups {
  static final String PURPOSE = "the searches from many starts";

  /**
   * A search gives up on filling its group after so many times the vertices that it should need.
   */
  private static final int SPARE_STEPS = 8;

  private static final int NONE = -1;

  private final GraphView view;
  private final int[] starts;
  private final int groupSize;

  /**
   * For each vertex, the index of a start there that has no group; then for each index, another.
   */
  private final int[] firstIndexes;

  private final int[] nextIndexes;

  private final long[] seen;
  private final IntList queue = new IntList();
  private final IntList boundary = new IntList();
  private final IntList grouped = new IntList();
  private int boundaryDone;
  private int startsDone;

  private StartGroups(GraphView view, int[] starts, int groupSize) {
    this.view = view;
    this.starts = starts;
    this.groupSize = groupSize;
    this.firstIndexes = Ints.zeros(view.vertexBound(), PURPOSE);
    this.nextIndexes = Ints.zeros(starts.length, PURPOSE);
    this.seen = Bits.none(view.vertexBound());
    Arrays.fill(firstIndexes, NONE);
    for (int index = 0; index < starts.length; index++) {
      nextIndexes[index] = firstIndexes[starts[index]];
      firstIndexes[starts[index]] = index;
    }
  }

  /** The indexes of the starts, in an order in which each run of {@code groupSize} is a group. */
  static int[] order(GraphView view, int[] starts, int groupSize, Budget budget) {
    if (starts.length <= groupSize) {
      return IntStream.range(0, starts.length).toArray();
    }
    StartGroups groups = new StartGroups(view, starts, groupSize);
    while (groups.grouped.size() < starts.length) {
      budget.check();
      groups.fillGroup(Math.min(starts.length, groups.grouped.size() + groupSize));
    }
    return groups.grouped.toArray();
  }

  private void fillGroup(int goal) {
    long mostSteps =
        (long) SPARE_STEPS
            * groupSize
            * (view.out().offsets()[view.vertexBound()] + 1L)
            / starts.length;
    long steps = 0;
    int head = 0;
    while (grouped.size() < goal) {
      if (head == queue.size() || steps > mostSteps) {
        int seed = seed();
        Bits.set(seen, seed);
        head = queue.size();
        queue.add(seed);
      }
      int vertex = queue.get(head++);
      for (;
          firstIndexes[vertex] != NONE && grouped.size() < goal;
          firstIndexes[vertex] = nextIndexes[firstIndexes[vertex]]) {
        grouped.add(firstIndexes[vertex]);
      }
      steps += expand(vertex, mostSteps - steps);
    }
    clear();
  }

  private int expand(int vertex, long mostArcs) {
    int begin = view.out().offsets()[vertex];
    int arcs = (int) Math.max(0, Math.min(view.out().degree(vertex), mostArcs));
    Bits.appendUnseen(view.out().targets(), begin, begin + arcs, seen, queue);
    return arcs + 1;
  }

  private int seed() {
    for (; boundaryDone < boundary.size(); boundaryDone++) {
      if (firstIndexes[boundary.get(boundaryDone)] != NONE) {
        return boundary.get(boundaryDone);
      }
    }
    while (firstIndexes[starts[startsDone]] == NONE) {
      startsDone++;
    }
    return starts[startsDone];
  }

  private void clear() {
    for (int at = 0; at < queue.size(); at++) {
      Bits.clear(seen, queue.get(at));
      if (firstIndexes[queue.get(at)] != NONE && boundary.size() < starts.length) {
        boundary.add(queue.get(at));
      }
    }
    queue.clear();
  }
}
