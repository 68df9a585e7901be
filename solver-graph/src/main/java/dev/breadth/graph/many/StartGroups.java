package dev.breadth.graph.many;

import dev.breadth.domain.budget.Budget;
import dev.breadth.graph.search.Bits;
import dev.breadth.graph.search.GraphView;
import dev.breadth.graph.search.Ints;
import dev.breadth.kernel.collection.IntList;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Deals starts into groups that lie near each other. Searches from those reach a vertex at only a
 * few different depths, so a {@link MultiSourceSearch} visits it only a few times.
 *
 * <p>A group is what a small breadth-first search finds first. The next one begins at its rim,
 * which leaves few holes between them.
 */
final class StartGroups {
  static final String PURPOSE = "the searches from many starts";

  /**
   * A search gives up on filling its group after so many times the vertices that it should need.
   */
  private static final int PATIENCE = 8;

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
  private final IntList rim = new IntList();
  private final IntList dealt = new IntList();
  private int rimDone;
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
    while (groups.dealt.size() < starts.length) {
      budget.check();
      groups.deal(Math.min(starts.length, groups.dealt.size() + groupSize));
    }
    return groups.dealt.toArray();
  }

  private void deal(int goal) {
    long mostSteps =
        (long) PATIENCE
            * groupSize
            * (view.out().offsets()[view.vertexBound()] + 1L)
            / starts.length;
    long steps = 0;
    int head = 0;
    while (dealt.size() < goal) {
      if (head == queue.size() || steps > mostSteps) {
        int seed = seed();
        Bits.set(seen, seed);
        head = queue.size();
        queue.add(seed);
      }
      int vertex = queue.get(head++);
      for (;
          firstIndexes[vertex] != NONE && dealt.size() < goal;
          firstIndexes[vertex] = nextIndexes[firstIndexes[vertex]]) {
        dealt.add(firstIndexes[vertex]);
      }
      steps += expand(vertex, mostSteps - steps);
    }
    forget();
  }

  private int expand(int vertex, long mostArcs) {
    int begin = view.out().offsets()[vertex];
    int arcs = (int) Math.max(0, Math.min(view.out().degree(vertex), mostArcs));
    Bits.appendUnseen(view.out().targets(), begin, begin + arcs, seen, queue);
    return arcs + 1;
  }

  private int seed() {
    for (; rimDone < rim.size(); rimDone++) {
      if (firstIndexes[rim.get(rimDone)] != NONE) {
        return rim.get(rimDone);
      }
    }
    while (firstIndexes[starts[startsDone]] == NONE) {
      startsDone++;
    }
    return starts[startsDone];
  }

  private void forget() {
    for (int at = 0; at < queue.size(); at++) {
      Bits.clear(seen, queue.get(at));
      if (firstIndexes[queue.get(at)] != NONE && rim.size() < starts.length) {
        rim.add(queue.get(at));
      }
    }
    queue.clear();
  }
}
