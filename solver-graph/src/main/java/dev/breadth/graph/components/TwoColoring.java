package dev.breadth.graph.components;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.graph.Adjacency;
import dev.breadth.graph.search.Bits;
import dev.breadth.graph.search.GraphView;
import dev.breadth.graph.search.Ints;
import dev.breadth.kernel.collection.IntList;
import dev.breadth.kernel.parallel.StateCounter;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/**
 * Tests whether a graph is bipartite, by coloring a breadth-first forest by the parity of depth. An
 * edge within one color joins two vertices of the same depth, so it closes an odd cycle through
 * their nearest common ancestor. Direction is ignored.
 *
 * <p>{@code parents[v]} is the vertex that found {@code v}; {@code odd} marks the odd depths.
 */
public final class TwoColoring {

  private static final int NO_CLASH = -1;

  private final GraphView view;
  private final List<Adjacency> ways;
  private final StateCounter counter;
  private final long[] seen;
  private final long[] odd;
  private final int[] parents;
  private final IntList queue = new IntList();

  public TwoColoring(GraphView view, Budget budget) {
    this.view = view;
    this.ways = view.bothWays();
    this.counter = new StateCounter(budget);
    this.seen = view.avoidedBits();
    this.odd = Bits.none(view.vertexBound());
    this.parents = Ints.zeros(view.vertexBound(), "the search tree");
  }

  /**
   * Colors the graph until it meets an odd cycle. If there is none, each color is a {@link #side}.
   */
  public Optional<List<Integer>> findOddCycle() {
    int unseen = 0;
    for (int head = 0; head < view.vertexCount(); head++) {
      if (head == queue.size()) {
        while (Bits.has(seen, unseen)) {
          unseen++;
        }
        Bits.set(seen, unseen);
        queue.add(unseen);
      }
      int vertex = queue.get(head);
      counter.add(1);
      for (Adjacency rows : ways) {
        int clash = colorNeighbors(rows, vertex);
        if (clash != NO_CLASH) {
          counter.flush();
          return Optional.of(cycleThrough(vertex, clash));
        }
      }
    }
    counter.flush();
    return Optional.empty();
  }

  /** Gives unseen neighbors the other color; returns a neighbor of the same color, if any. */
  private int colorNeighbors(Adjacency rows, int vertex) {
    int color = Bits.get(odd, vertex);
    for (int arc = rows.offsets()[vertex]; arc < rows.offsets()[vertex + 1]; arc++) {
      int neighbor = rows.targets()[arc];
      if (!Bits.has(seen, neighbor)) {
        Bits.set(seen, neighbor);
        odd[neighbor >>> 6] |= (1L - color) << neighbor;
        parents[neighbor] = vertex;
        queue.add(neighbor);
      } else if (Bits.get(odd, neighbor) == color && !view.avoids(neighbor)) {
        return neighbor;
      }
    }
    return NO_CLASH;
  }

  private List<Integer> cycleThrough(int one, int other) {
    Deque<Integer> cycle = new ArrayDeque<>();
    int left = one;
    for (int right = other; left != right; right = parents[right]) {
      cycle.addFirst(left);
      cycle.addLast(right);
      left = parents[left];
    }
    cycle.addFirst(left);
    return List.copyOf(cycle);
  }

  /** The vertices of color 0 or 1, ascending. */
  public List<Integer> side(int color) {
    IntList side = new IntList();
    for (int vertex = 0; vertex < parents.length; vertex++) {
      if (Bits.get(odd, vertex) == color && !view.avoids(vertex)) {
        side.add(vertex);
      }
    }
    return Ints.asList(side.toArray());
  }
}
