package dev.breadth.kernel.route;

import dev.breadth.domain.budget.Memory;
import dev.breadth.domain.route.Views;
import dev.breadth.domain.route.Visit;
import dev.breadth.kernel.collection.IntList;
import java.util.List;
import java.util.Optional;

/**
 * Who reached whom in a first-in-first-out search. States go by their positions in the order of the
 * visits. Those that one state reaches lie side by side, so one number a state tells the whole
 * tree.
 */
public final class SearchTree {
  /** The parent of a start. */
  public static final int NO_PARENT = -1;

  private final IntList firstChildren = new IntList();

  /** Call this as each state leaves the queue, with the number of states reached so far. */
  public void noteExpansion(int reached) {
    firstChildren.add(reached);
  }

  /** The position of the state that first reached this one. */
  public int parentOf(int position) {
    int low = 0;
    int high = firstChildren.size();
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (firstChildren.get(middle) <= position) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low - 1;
  }

  /** The parent of each of the {@code size} states reached. */
  public int[] parents(int size) {
    int[] parents = column(size);
    for (int position = 0, parent = NO_PARENT; position < size; position++) {
      while (parent + 1 < firstChildren.size() && firstChildren.get(parent + 1) <= position) {
        parent++;
      }
      parents[position] = parent;
    }
    return parents;
  }

  /** The visit of each state in {@code order}. */
  public <S> List<Visit<S>> visits(List<S> order) {
    int[] parents = parents(order.size());
    int[] depths = column(parents.length);
    int[] starts = column(parents.length);
    for (int position = 0; position < parents.length; position++) {
      int parent = parents[position];
      depths[position] = parent == NO_PARENT ? 0 : depths[parent] + 1;
      starts[position] = parent == NO_PARENT ? position : starts[parent];
    }
    return Views.of(
        parents.length,
        position ->
            new Visit<>(
                order.get(position),
                depths[position],
                order.get(starts[position]),
                parents[position] == NO_PARENT
                    ? Optional.empty()
                    : Optional.of(order.get(parents[position]))));
  }

  private static int[] column(int size) {
    Memory.reserve((long) size * Integer.BYTES, "the search tree");
    return new int[size];
  }
}
