package dev.breadth.graph;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.budget.Limits;
import dev.breadth.domain.graph.Adjacency;
import dev.breadth.domain.route.Views;
import dev.breadth.kernel.collection.IntList;
import java.util.Arrays;
import java.util.List;

/**
 * Connected components. Most graphs have a giant one, which one parallel search from the
 * best-connected vertex covers while reading few of its arcs. What is left is filled piece by
 * piece. In a directed graph a piece may have arcs into the giant, and then belongs to it.
 */
final class Components {
  private static final int VERTICES_PER_CHECK = 4096;

  private final List<Adjacency> ways;
  private final Budget budget;
  private final long[] giant;
  private final long[] seen;
  private final IntList stack = new IntList();
  private int unpaid;
  private boolean touchesGiant;

  private Components(Network network, long[] seen, Budget budget) {
    this.ways = network.bothWays();
    this.budget = budget;
    this.seen = seen;
    this.giant = seen.clone();
    Bits.clearAll(giant, network.avoided());
  }

  static List<Integer> sizes(Network network, Budget budget) {
    if (network.vertexCount() == 0) {
      return List.of();
    }
    int[] hub = {network.bestConnected()};
    long[] seen = new LayerSearch(network, hub, Limits.UNLIMITED, budget).withoutDepths().seen;
    int[] sizes = new Components(network, seen, budget).measure(network);
    Arrays.sort(sizes);
    return Views.of(sizes.length, rank -> sizes[sizes.length - 1 - rank]);
  }

  private int[] measure(Network network) {
    int end = network.graph().vertexCount();
    int giantSize = network.vertexCount();
    IntList sizes = new IntList();
    for (int word = 0; word < seen.length; word++) {
      while (seen[word] != -1L && Bits.lowest(word, ~seen[word]) < end) {
        int size = fill(Bits.lowest(word, ~seen[word]));
        if (!touchesGiant) {
          sizes.add(size);
          giantSize -= size;
        }
      }
    }
    budget.spend(unpaid);
    sizes.add(giantSize);
    return sizes.toArray();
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
      if (++unpaid == VERTICES_PER_CHECK) {
        budget.spend(unpaid);
        unpaid = 0;
      }
    }
    return size;
  }

  private void pushNeighbors(Adjacency rows, int vertex) {
    int begin = rows.offsets()[vertex];
    int end = rows.offsets()[vertex + 1];
    Wave.appendUnseen(rows.targets(), begin, end, seen, stack);
    for (int arc = begin; arc < end && !touchesGiant; arc++) {
      touchesGiant = Bits.has(giant, rows.targets()[arc]);
    }
  }
}
