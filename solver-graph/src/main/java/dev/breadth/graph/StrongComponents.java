package dev.breadth.graph;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.graph.Adjacency;
import dev.breadth.domain.route.Views;
import dev.breadth.kernel.collection.IntList;
import java.util.Arrays;
import java.util.List;

/**
 * The largest sets of vertices that all reach each other (Tarjan, 1972), without recursion.
 *
 * <p>{@code open} holds the visited vertices whose component is not complete; {@code lows[v]} is
 * the lowest position in it, from 1, that {@code v} is known to reach. {@code trail} is the path of
 * the depth-first search: for each vertex, its position in {@code open} and its next arc.
 */
final class StrongComponents {
  private static final int STEPS_PER_CHECK = 1 << 14;

  private final Adjacency out;
  private final long[] closed;
  private final int[] lows;
  private final IntList open = new IntList();
  private final IntList trail = new IntList();
  private final IntList members = new IntList();
  private final IntList bounds = new IntList();

  private StrongComponents(Network network, long[] closed) {
    this.out = network.out();
    this.closed = closed;
    this.lows = Ints.zeros(network.graph().vertexCount(), "the search for components");
    bounds.add(0);
  }

  /** Each component comes after all that it reaches. The bitmap {@code skipped} is used up. */
  static List<int[]> sinksFirst(Network network, long[] skipped, Budget budget) {
    StrongComponents search = new StrongComponents(network, skipped);
    int steps = 0;
    for (int root = 0; root < search.lows.length; root++) {
      if (!Bits.has(skipped, root)) {
        search.enter(root);
      }
      while (search.trail.size() > 0) {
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
    trail.add(open.size());
    trail.add(out.offsets()[vertex]);
    open.add(vertex);
    lows[vertex] = open.size();
  }

  /** Goes down the next arc to a new vertex, and looks at that arc again on coming back. */
  private void step() {
    int position = trail.get(trail.size() - 2);
    int vertex = open.get(position);
    for (int arc = trail.last(); arc < out.offsets()[vertex + 1]; arc++) {
      int next = out.targets()[arc];
      if (Bits.has(closed, next)) {
        continue;
      }
      if (lows[next] == 0) {
        trail.array()[trail.size() - 1] = arc;
        enter(next);
        return;
      }
      lows[vertex] = Math.min(lows[vertex], lows[next]);
    }
    trail.setSize(trail.size() - 2);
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
