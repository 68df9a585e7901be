package dev.breadth.graph;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.graph.Adjacency;
import dev.breadth.kernel.collection.IntList;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/**
 * Colors each component by the parity of depth. An edge within one color joins two vertices of one
 * depth, so with their routes back to where those part, it closes a cycle of odd length.
 *
 * <p>{@code parents[v]} is the vertex that found {@code v}; {@code odd} marks the odd depths.
 */
final class TwoColoring {
  private static final int VERTICES_PER_CHECK = 4096;
  private static final int NO_CLASH = -1;

  private final Network network;
  private final List<Adjacency> ways;
  private final Budget budget;
  private final long[] seen;
  private final long[] odd;
  private final int[] parents;
  private final IntList queue = new IntList();

  TwoColoring(Network network, Budget budget) {
    this.network = network;
    this.ways = network.bothWays();
    this.budget = budget;
    this.seen = network.avoidedBits();
    this.odd = Bits.none(network.graph().vertexCount());
    this.parents = Ints.zeros(network.graph().vertexCount(), "the search tree");
  }

  Coloring find() {
    int unseen = 0;
    for (int head = 0; head < network.vertexCount(); head++) {
      if (head == queue.size()) {
        while (Bits.has(seen, unseen)) {
          unseen++;
        }
        Bits.set(seen, unseen);
        queue.add(unseen);
      }
      int vertex = queue.get(head);
      for (Adjacency rows : ways) {
        int clash = colorNeighbors(rows, vertex);
        if (clash != NO_CLASH) {
          budget.spend(head % VERTICES_PER_CHECK + 1L);
          return cycleThrough(vertex, clash);
        }
      }
      if ((head + 1) % VERTICES_PER_CHECK == 0) {
        budget.spend(VERTICES_PER_CHECK);
      }
    }
    budget.spend(network.vertexCount() % VERTICES_PER_CHECK);
    return new Coloring.Sides(side(0), side(1));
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
      } else if (Bits.get(odd, neighbor) == color && !network.avoids(neighbor)) {
        return neighbor;
      }
    }
    return NO_CLASH;
  }

  private Coloring cycleThrough(int one, int other) {
    Deque<Integer> cycle = new ArrayDeque<>();
    int left = one;
    for (int right = other; left != right; right = parents[right]) {
      cycle.addFirst(left);
      cycle.addLast(right);
      left = parents[left];
    }
    cycle.addFirst(left);
    return new Coloring.OddCycle(List.copyOf(cycle));
  }

  private List<Integer> side(int color) {
    IntList side = new IntList();
    for (int vertex = 0; vertex < parents.length; vertex++) {
      if (Bits.get(odd, vertex) == color && !network.avoids(vertex)) {
        side.add(vertex);
      }
    }
    return Ints.asList(side.toArray());
  }
}
