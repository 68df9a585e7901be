package dev.breadth.graph;

import dev.breadth.domain.route.Views;
import dev.breadth.domain.route.Visit;
import java.util.List;
import java.util.Optional;

/** Turns the parents that a search noted into each vertex's depth and nearest start. */
final class SearchTree {
  static final int NO_PARENT = -1;

  private SearchTree() {}

  /**
   * {@code parents[i]} is the position in {@code order} of the vertex that found {@code order[i]}.
   */
  static List<Visit<Integer>> visits(int[] order, int[] parents) {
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
}
