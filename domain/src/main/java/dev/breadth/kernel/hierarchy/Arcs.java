package dev.breadth.kernel.hierarchy;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.budget.Memory;

/**
 * The arcs that a search in one direction follows, in compressed rows: those of {@code node} are
 * {@code offsets[node]} up to, but without, {@code offsets[node + 1]}.
 */
final class Arcs {
  private static final int CHECK_EVERY = 1 << 14;

  final int[] offsets;
  final int[] heads;
  final long[] costs;

  /**
   * Copies the rows of a graph and renumbers its nodes.
   *
   * @param linkCosts the graph's costs in the direction wanted
   * @param nodes the graph's node for each new number
   * @param numbers the inverse of that
   */
  Arcs(LinkGraph graph, long[] linkCosts, int[] nodes, int[] numbers, Budget budget) {
    long links = 0;
    for (int node = 0; node < nodes.length; node++) {
      links += graph.degree(node);
    }
    Memory.reserve((nodes.length + links) * Integer.BYTES + links * Long.BYTES, Hierarchy.PURPOSE);
    this.offsets = new int[nodes.length + 1];
    this.heads = new int[(int) links];
    this.costs = new long[(int) links];
    for (int number = 0; number < nodes.length; number++) {
      if (number % CHECK_EVERY == 0) {
        budget.check();
      }
      offsets[number + 1] = copyRow(graph, nodes[number], linkCosts, numbers, offsets[number]);
    }
  }

  int nodeCount() {
    return offsets.length - 1;
  }

  private int copyRow(LinkGraph graph, int node, long[] linkCosts, int[] numbers, int begin) {
    int arc = begin;
    for (int link = graph.begin(node); link < graph.end(node); link++) {
      if (linkCosts[link] < Hierarchy.FAR) {
        heads[arc] = numbers[graph.neighbors[link]];
        costs[arc++] = linkCosts[link];
      }
    }
    return arc;
  }
}
