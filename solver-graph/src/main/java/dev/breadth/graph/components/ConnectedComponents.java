package dev.breadth.graph.components;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.budget.Limits;
import dev.breadth.domain.graph.Adjacency;
import dev.breadth.domain.route.Views;
import dev.breadth.graph.search.Bits;
import dev.breadth.graph.search.DirectionOptimizingSearch;
import dev.breadth.graph.search.GraphView;
import dev.breadth.kernel.collection.IntList;
import dev.breadth.kernel.parallel.StateCounter;
import java.util.Arrays;
import java.util.List;

/**
 * Connected components, with direction ignored. Most graphs have a giant one, which a single
 * direction-optimizing search from the best-connected vertex covers while reading few of its arcs
 * (Slota, Rajamanickam and Madduri, "BFS and Coloring-based Parallel Algorithms", 2014). What is
 * left is flood-filled piece by piece. In a directed graph a piece may have arcs into the giant,
 * and then belongs to it.
 *
 * <p>{@code giant} is a bitmap of what that search reached. {@code seen} adds the pieces so far.
 */
public final class ConnectedComponents {

  private final List<Adjacency> ways;
  private final StateCounter counter;
  private final long[] giant;
  private final long[] seen;
  private final IntList stack = new IntList();

  private boolean touchesGiant;

  private ConnectedComponents(GraphView view, Budget budget) {
    int[] hub = {view.bestConnected()};
    this.ways = view.bothWays();
    this.counter = new StateCounter(budget);
    DirectionOptimizingSearch search =
        new DirectionOptimizingSearch(view, Limits.UNLIMITED, /* keepsDepths= */ false, budget);
    this.seen = search.from(hub).seen;
    this.giant = seen.clone();
    Bits.clearAll(giant, view.avoided());
  }

  /** Largest first. */
  public static List<Integer> sizes(GraphView view, Budget budget) {
    int count = view.vertexCount();
    return count == 0 ? List.of() : new ConnectedComponents(view, budget).measure(count);
  }

  private List<Integer> measure(int vertexCount) {
    int giantSize = vertexCount;
    IntList sizes = new IntList();
    for (int word = 0; word < seen.length; word++) {
      while (seen[word] != -1L) {
        int size = fill(Bits.lowest(word, ~seen[word]));
        if (!touchesGiant) {
          sizes.add(size);
          giantSize -= size;
        }
      }
    }
    counter.flush();
    sizes.add(giantSize);
    Arrays.sort(sizes.array(), 0, sizes.size());
    return Views.of(sizes.size(), rank -> sizes.get(sizes.size() - 1 - rank));
  }

  private int fill(int first) {
    touchesGiant = false;
    Bits.set(seen, first);
    stack.add(first);
    int size = 0;
    for (; stack.size() > 0; size++) {
      int vertex = stack.removeLast();
      for (Adjacency rows : ways) {
        pushNeighbors(rows, vertex);
      }
      counter.add(1);
    }
    return size;
  }

  private void pushNeighbors(Adjacency rows, int vertex) {
    int begin = rows.offsets()[vertex];
    int end = rows.offsets()[vertex + 1];
    Bits.appendUnseen(rows.targets(), begin, end, seen, stack);
    for (int arc = begin; arc < end && !touchesGiant; arc++) {
      touchesGiant = Bits.has(giant, rows.targets()[arc]);
    }
  }
}
