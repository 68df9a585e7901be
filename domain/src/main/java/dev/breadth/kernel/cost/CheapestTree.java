package dev.breadth.kernel.cost;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.budget.Memory;
import dev.breadth.domain.cost.CostSearch;
import dev.breadth.domain.cost.Costed;
import dev.breadth.domain.route.Views;
import dev.breadth.domain.route.Visit;
import dev.breadth.kernel.collection.IntList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/**
 * The first cheapest route to every node, by a breadth-first search over the {@linkplain TightRules
 * tight moves}.
 *
 * <p>On millions of nodes the time goes into waiting for memory. So a move is tested against a bit
 * before its label is read, and each column is put in the order of the costs by a loop of its own,
 * whose reads the processor can overlap.
 */
final class CheapestTree<S> implements UnitMoves {
  private static final int NODES_PER_CHECK = 1 << 10;
  private static final int NO_NODE = -1;

  private final CostLabels<S> labels;
  private final BitSet reached = new BitSet();

  // The columns, in the order of the visits. The first is also the queue.
  private final IntList nodes = new IntList();
  private final IntList previous = new IntList();
  private final IntList depths = new IntList();
  private final IntList starts = new IntList();

  private int expanding;
  private long soFar;

  private CheapestTree(CostLabels<S> labels) {
    this.labels = labels;
  }

  /** As {@link CostSearch#tree}. Its states have been counted, so it only watches the time. */
  static <S> List<Costed<Visit<S>>> of(CostLabels<S> labels, Budget budget) {
    CheapestTree<S> tree = new CheapestTree<>(labels);
    tree.search(budget);
    return tree.cheapestFirst();
  }

  private void search(Budget budget) {
    for (long start : labels.nodeRules().starts()) {
      if (!reached.get((int) start) && labels.labelOf(start) == 0) {
        visit((int) start, NO_NODE, 0, (int) start);
      }
    }
    for (; expanding < nodes.size(); expanding++) {
      soFar = labels.labelOf(nodes.get(expanding));
      labels.nodeRules().packedMoves(nodes.get(expanding), this);
      if (expanding % NODES_PER_CHECK == 0) {
        budget.check();
      }
    }
  }

  @Override
  public void add(String label, long to, long price) {
    long cost = soFar + price;
    if (!reached.get((int) to) && cost != CostLabels.UNREACHED && labels.labelOf(to) == cost) {
      visit((int) to, nodes.get(expanding), depths.get(expanding) + 1, starts.get(expanding));
    }
  }

  private void visit(int node, int from, int depth, int start) {
    reached.set(node);
    nodes.add(node);
    previous.add(from);
    depths.add(depth);
    starts.add(start);
  }

  private List<Costed<Visit<S>>> cheapestFirst() {
    int[] order = CostOrder.of(nodes.size(), at -> labels.labelOf(nodes.get(at)));
    Memory.reserve((long) (Long.BYTES + Integer.BYTES) * order.length, "the search tree");
    int[] spare = new int[order.length];
    for (IntList column : List.of(nodes, previous, depths, starts)) {
      int[] values = column.array();
      for (int rank = 0; rank < order.length; rank++) {
        spare[rank] = values[order[rank]];
      }
      System.arraycopy(spare, 0, values, 0, spare.length);
    }
    long[] costs = new long[order.length];
    Arrays.setAll(costs, rank -> labels.labelOf(nodes.get(rank)));
    return Views.of(
        costs.length, rank -> new Costed<>(labels.unit().toCost(costs[rank]), visitAt(rank)));
  }

  private Visit<S> visitAt(int rank) {
    int from = previous.get(rank);
    return new Visit<>(
        labels.state(nodes.get(rank)),
        depths.get(rank),
        labels.state(starts.get(rank)),
        from == NO_NODE ? Optional.empty() : Optional.of(labels.state(from)));
  }
}
