package dev.breadth.graph;

import dev.breadth.domain.list.IntList;
import dev.breadth.domain.route.Views;
import dev.breadth.domain.route.Visit;
import java.util.List;
import java.util.Optional;

/** Works out each vertex's parent, depth and nearest start from a first-in-first-out search. */
final class SearchTree {
  private static final int NO_PARENT = -1;

  private SearchTree() {}

  /**
   * The visits, in order.
   *
   * @param firstChildren for each position in {@code order} that was expanded, the position where
   *     the vertices that it found begin
   */
  static List<Visit<Integer>> visits(int[] order, IntList firstChildren) {
    int[] parents = parents(order.length, firstChildren);
    int[] depths = Ints.zeros(order.length, "the search tree");
    int[] starts = Ints.zeros(order.length, "the search tree");
    for (int position = 0; position < order.length; position++) {
      int parent = parents[position];
      depths[position] = parent == NO_PARENT ? 0 : depths[parent] + 1;
      starts[position] = parent == NO_PARENT ? order[position] : starts[parent];
    }
    return Views.of(
        order.length,
        position ->
            new Visit<>(
                order[position],
                depths[position],
                starts[position],
                parents[position] == NO_PARENT
                    ? Optional.empty()
                    : Optional.of(order[parents[position]])));
  }

  private static int[] parents(int count, IntList firstChildren) {
    int[] parents = Ints.zeros(count, "the search tree");
    int parent = NO_PARENT;
    for (int position = 0; position < count; position++) {
      while (parent + 1 < firstChildren.size() && firstChildren.get(parent + 1) <= position) {
        parent++;
      }
      parents[position] = parent;
    }
    return parents;
  }
}
