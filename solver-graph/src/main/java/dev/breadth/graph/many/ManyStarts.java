package dev.breadth.graph.many;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.budget.Memory;
import dev.breadth.graph.search.GraphView;
import dev.breadth.kernel.parallel.Team;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.IntConsumer;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;

/** Runs a search from each of many starts, on all cores. Each thread has its own scratch space. */
final class ManyStarts {
  private ManyStarts() {}

  /** Reads the layers of one group. Search {@code i} is from the start {@code indexes[i]}. */
  @FunctionalInterface
  interface LayerReader {
    /** Gives what is to be asked after each layer: whether to go on. */
    BooleanSupplier of(MultiSourceSearch search, int[] indexes);
  }

  /** Searches by hops, in groups. */
  static void inGroups(
      GraphView view,
      int[] starts,
      long maxDepth,
      Budget budget,
      IntConsumer onStartsDone,
      LayerReader reader) {
    int[] order = StartGroups.order(view, starts, Long.SIZE, budget);
    int groups = Math.ceilDiv(starts.length, Long.SIZE);
    int threadsEach = Math.max(1, budget.threads() / Math.max(1, groups));
    forEach(
        groups,
        budget,
        () -> new MultiSourceSearch(view, threadsEach, budget),
        (search, group) -> {
          int[] indexes =
              Arrays.copyOfRange(
                  order, group * Long.SIZE, Math.min(order.length, (group + 1) * Long.SIZE));
          int[] vertices = new int[indexes.length];
          Arrays.setAll(vertices, at -> starts[indexes[at]]);
          search.run(vertices, maxDepth, reader.of(search, indexes));
          onStartsDone.accept(indexes.length);
        });
  }

  /**
   * Runs tasks 0 to {@code count - 1}. Threads for whose scratch space the heap has no room stay
   * idle.
   */
  static <S> void forEach(int count, Budget budget, Supplier<S> scratch, ObjIntConsumer<S> task) {
    List<S> spaces = new ArrayList<>();
    long roomBefore = Memory.available();
    while (spaces.size() < Math.min(budget.threads(), count)
        && (spaces.isEmpty() || Memory.available() > roomBefore / 2)) {
      spaces.add(scratch.get());
    }
    Team.forEach(spaces.size(), count, (member, index) -> task.accept(spaces.get(member), index));
  }
}
