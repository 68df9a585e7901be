package dev.breadth.kernel.cost;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.cost.Costs;
import dev.breadth.domain.rules.CostUnit;
import dev.breadth.kernel.collection.IntList;
import dev.breadth.kernel.collection.StateTables;
import java.util.Arrays;
import java.util.BitSet;
import java.util.OptionalLong;
import java.util.function.ObjLongConsumer;

/**
 * One run of Dijkstra's algorithm ("A note on two problems in connexion with graphs", 1959) on any
 * rules.
 *
 * <p>{@code costs[node]} is the least cost found so far, and {@code moves[node]} the fewest moves
 * at that cost. Nodes are settled in the order of both, so the first goal is reached even if free
 * moves at its cost go on for ever.
 */
final class Dijkstra<S> implements Costs<S> {
  private static final long UNREACHED = CostLabels.UNREACHED;
  private static final int SETTLED_PER_PAYMENT = 64;

  private final NumberedRules<S> rules;
  private final CostUnit unit;
  private final Budget budget;
  private final long bound;
  private final CostQueue queue = new CostQueue();
  private final IntList settled = new IntList();
  private long[] costs = {};
  private int[] moves = {};

  /** The nodes that a move led to at a cost too large to be exact. */
  private final BitSet overflowed = new BitSet();

  Dijkstra(NumberedRules<S> rules, CostUnit unit, Budget budget) {
    this.rules = rules;
    this.unit = unit;
    this.budget = budget;
    this.bound = LabelingSearch.bound(unit, budget);
  }

  /**
   * Settles nodes up to the first goal and gives its cost; or, if there is none or none is sought,
   * settles all.
   */
  OptionalLong run(boolean seeksGoal) {
    rules.starts().forEach(start -> relax(start.intValue(), 0, 0));
    OptionalLong best = OptionalLong.empty();
    while (best.isEmpty() && !queue.isEmpty()) {
      long cost = queue.leastCost();
      int made = queue.leastRank();
      int node = queue.take();
      if (cost == costs[node] && made == moves[node]) {
        settled.add(node);
        if (settled.size() % SETTLED_PER_PAYMENT == 0) {
          budget.spend(SETTLED_PER_PAYMENT);
        }
        if (seeksGoal && rules.isPackedGoal(node)) {
          best = OptionalLong.of(cost);
        } else {
          rules.packedMoves(
              node, (UnitMoves) (label, to, price) -> relax((int) to, cost + price, made + 1));
        }
      }
    }
    budget.spend(settled.size() % SETTLED_PER_PAYMENT);
    return best;
  }

  private void relax(int node, long cost, int made) {
    if (node >= costs.length) {
      grow(node);
    }
    if (cost > unit.most() && bound > unit.most()) {
      overflowed.set(node);
    } else if (cost <= bound
        && (cost < costs[node] || (cost == costs[node] && made < moves[node]))) {
      costs[node] = cost;
      moves[node] = made;
      queue.add(node, cost, made);
    }
  }

  private void grow(int node) {
    int length = costs.length;
    costs =
        Arrays.copyOf(costs, StateTables.doubled(Math.max(node, 16), Long.BYTES + Integer.BYTES));
    moves = Arrays.copyOf(moves, costs.length);
    Arrays.fill(costs, length, costs.length, UNREACHED);
  }

  /**
   * Whether some state can be reached only at a cost too large to be exact. Ask after all nodes are
   * settled.
   */
  boolean hasOverflowed() {
    return overflowed.stream().anyMatch(node -> costs[node] == UNREACHED);
  }

  CostLabels<S> labels() {
    return new CostLabels<>(rules, unit, this::labelOf, this::state);
  }

  @Override
  public CostUnit unit() {
    return unit;
  }

  private long labelOf(long node) {
    return node < costs.length ? costs[(int) node] : UNREACHED;
  }

  private S state(long node) {
    return rules.table.state((int) node);
  }

  @Override
  public OptionalLong unitsOf(S state) {
    int node = rules.table.find(state);
    return node < 0 || labelOf(node) == UNREACHED
        ? OptionalLong.empty()
        : OptionalLong.of(costs[node]);
  }

  @Override
  public void forEach(ObjLongConsumer<S> action) {
    for (int rank = 0; rank < settled.size(); rank++) {
      action.accept(state(settled.get(rank)), costs[settled.get(rank)]);
    }
  }
}
