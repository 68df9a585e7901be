package dev.breadth.graph.components;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.graph.Adjacency;
import dev.breadth.domain.route.Views;
import dev.breadth.graph.search.Bits;
import dev.breadth.graph.search.GraphView;
import dev.breadth.graph.search.Ints;
import dev.breadth.kernel.collection.IntList;
import java.util.Arrays;
import java.util.List;

/**
 * Strongly connected components by Tarjan's algorithm (1972), without recursion.
 *
 * <p>{@code open} is Tarjan's stack: the visited vertices whose component is not complete. {@code
 * lows[v]} is the lowest position in it, from 1, that {@code v} is known to reach. {@code path}
 * replaces the call stack: for each vertex on it, its position in {@code open} and its next arc.
 * Component {@code c} is the part of {@code members} from {@code bounds[c]} to {@code bounds[c +
 * 1]}.
 */
public final class StrongComponents {
  private static final int STEPS_PER_CHECK = 1 << 14;

  private final Adjacency out;
  private final long[] closed;
  private final int[] lows;
  private final IntList open = new IntList();
  private final IntList path = new IntList();
  private final IntList members = new IntList();
  private final IntList bounds = new IntList();

  private StrongComponents(GraphView view, long[] closed) {
    this.out = view.out();
    this.closed = closed;
    this.lows = Ints.zeros(view.vertexBound(), "the search for components");
    bounds.add(0);
  }

  /** Each component comes after all that it reaches. It overwrites the bitmap {@code skipped}. */
  public static List<int[]> sinksFirst(GraphView view, long[] skipped, Budget budget) {
    StrongComponents search = new StrongComponents(view, skipped);
    int steps = 0;
    for (int root = 0; root < search.lows.length; root++) {
      if (!Bits.has(skipped, root)) {
        search.enter(root);
      }
      while (search.path.size() > 0) {
        search.step();
        if (++steps % STEPS_PER_CHECK == 0) {
          budget.check();
        }
      }
    }
    int[] members = search.members.array();
    int[] bounds = search.bounds.toArray();
    return Views.of(
        bounds.length - 1, part -> Arrays.copyOfRange(members, bounds[part], bounds[part + 1]));
  }

  private void enter(int vertex) {
    path.add(open.size());
    path.add(out.offsets()[vertex]);
    open.add(vertex);
    lows[vertex] = open.size();
  }

  /** Goes down the next arc to a new vertex, and looks at that arc again on coming back. */
  private void step() {
    int position = path.get(path.size() - 2);
    int vertex = open.get(position);
    for (int arc = path.last(); arc < out.offsets()[vertex + 1]; arc++) {
      int next = out.targets()[arc];
      if (Bits.has(closed, next)) {
        continue;
      }
      if (lows[next] == 0) {
        path.array()[path.size() - 1] = arc;
        enter(next);
        return;
      }
      lows[vertex] = Math.min(lows[vertex], lows[next]);
    }
    path.setSize(path.size() - 2);
    if (lows[vertex] == position + 1) {
      closeFrom(position);
    }
  }

  private void closeFrom(int position) {
    for (int at = position; at < open.size(); at++) {
      members.add(open.get(at));
      Bits.set(closed, open.get(at));
    }
    open.setSize(position);
    bounds.add(members.size());
  }
}
