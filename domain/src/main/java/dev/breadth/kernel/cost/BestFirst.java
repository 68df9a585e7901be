package dev.breadth.kernel.cost;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.cost.Costs;
import dev.breadth.domain.rules.CostUnit;
import dev.breadth.domain.rules.PackedRules;
import dev.breadth.kernel.collection.IntList;
import dev.breadth.kernel.collection.StateTables;
import java.util.Arrays;
import java.util.BitSet;
import java.util.OptionalLong;
import java.util.function.ObjLongConsumer;

/**
 * One best-first search of any rules: Dijkstra's algorithm ("A note on two problems in connexion
 * with graphs", 1959) or, with an estimate, A* (Hart, Nilsson and Raphael, "A Formal Basis for the
 * Heuristic Determination of Minimum Cost Paths", 1968).
 *
 * <p>{@code costs[node]} is the least cost found so far. The queue's key is that plus the estimate,
 * so no goal that is still to be found is nearer than the least key. An estimate may fall by more
 * than a move costs; a node that has been expanded can then get cheaper, and is expanded again.
 */
final class BestFirst<S> implements Costs<S>, UnitMoves {
  private static final long UNREACHED = CostLabels.UNREACHED;
  private static final int EXPANSIONS_PER_PAYMENT = 64;
  private static final int NO_PARENT = -1;

  /** What a search must find out. */
  enum Aim {
    /** The least cost of a goal. */
    COST,
    /** That, and the cost of each node on a cheapest route. */
    ROUTES,
    /** The cost of every node. */
    ALL
  }

  final NumberedRules<S> rules;
  final Aim aim;

  /** The most units that a route may cost; above {@link CostUnit#most} if any sum will do. */
  final long bound;

  private final long mostExact;
  private final Budget budget;
  private final RadixQueue queue = new RadixQueue();
  private final BitSet expanded = new BitSet();
  private long[] costs = {};
  private long best = UNREACHED;

  /** The nodes in the order expanded, if all are wanted. */
  private final IntList order = new IntList();

  /** Where each node was reached from, if there is an estimate. */
  private int[] parents = {};

  /** The nodes that a move led to at a cost too large to be exact. */
  private final BitSet overflowed = new BitSet();

  private int from = NO_PARENT;
  private long expansions;
  private long transpositions;
  private boolean hasFreeMoves;

  BestFirst(NumberedRules<S> rules, Aim aim, long bound, Budget budget) {
    this.rules = rules;
    this.aim = aim;
    this.bound = bound;
    this.mostExact = unit().most();
    this.budget = budget;
    rules.starts().forEach(start -> relax(start.intValue(), 0));
  }

  /** Searches until it is done, which it says, or until it holds so many nodes. */
  boolean advance(int mostNodes) {
    while (queue.hasNext()
        && (queue.leastKey() < best || (aim == Aim.ROUTES && queue.leastKey() == best))) {
      if (size() >= mostNodes) {
        return false;
      }
      // Among equals the newest is nearest a goal. But free moves may give new ones for ever.
      int node = rules.isEstimated() && !hasFreeMoves ? queue.takeNewest() : queue.takeOldest();
      if (isOpen(node)) {
        expand(node);
      }
    }
    budget.spend(expansions % EXPANSIONS_PER_PAYMENT);
    return true;
  }

  private void expand(int node) {
    expanded.set(node);
    if (aim == Aim.ALL) {
      order.add(node);
    }
    if (++expansions % EXPANSIONS_PER_PAYMENT == 0) {
      budget.spend(EXPANSIONS_PER_PAYMENT);
    }
    from = node;
    rules.packedMoves(node, this);
  }

  @Override
  public void add(String label, long to, long price) {
    hasFreeMoves |= price == 0;
    relax((int) to, costs[from] + price);
  }

  private void relax(int node, long cost) {
    makeRoomFor(node);
    if (rules.isEstimated()
        && costs[node] != UNREACHED
        && from != NO_PARENT
        && node != parents[from]
        && node != from) {
      transpositions++;
    }
    if (cost >= costs[node] || cost > best || !isWithinBound(node, cost)) {
      return;
    }
    if (aim != Aim.ALL && rules.isPackedGoal(node)) {
      best = cost;
      requireEstimatesWithin(node, cost);
    }
    long left = rules.isEstimated() ? rules.estimateOf(state(node)) : 0;
    if (left != Pricing.DEAD_END && isWithinBound(node, cost + left)) {
      if (costs[node] != UNREACHED) {
        expanded.clear(node);
      }
      costs[node] = cost;
      if (rules.isEstimated()) {
        parents[node] = from;
      }
      queue.add(node, cost + left);
    }
  }

  private boolean isWithinBound(int node, long units) {
    if (units > mostExact && bound > mostExact) {
      overflowed.set(node);
      return false;
    }
    return units <= bound;
  }

  private void requireEstimatesWithin(int goal, long cost) {
    if (rules.isEstimated()) {
      rules.requireEstimateWithin(state(goal), 0);
      requireEstimatesUpTo(from, cost);
    }
  }

  /** Checks the estimates on the way to a node, from which a route of this whole cost goes on. */
  void requireEstimatesUpTo(int last, long cost) {
    for (int node = last; node != NO_PARENT; node = parents[node]) {
      rules.requireEstimateWithin(state(node), cost - costs[node]);
    }
  }

  private void makeRoomFor(int node) {
    int length = costs.length;
    if (node >= length) {
      int grown = StateTables.doubled(Math.max(node, 16), Long.BYTES + Integer.BYTES);
      costs = Arrays.copyOf(costs, grown);
      parents = rules.isEstimated() ? Arrays.copyOf(parents, grown) : parents;
      Arrays.fill(costs, length, grown, UNREACHED);
    }
  }

  /** Takes a cost that was found in another way. */
  void label(S state, long cost) {
    int node = rules.table.add(state);
    makeRoomFor(node);
    costs[node] = Math.min(costs[node], cost);
  }

  /** The least cost of a goal so far, or {@link CostLabels#UNREACHED}. */
  long best() {
    return best;
  }

  /** No goal is nearer than this. */
  long lowerBound() {
    return Math.min(best, queue.leastKey());
  }

  int size() {
    return rules.table.size();
  }

  /** Whether a node has yet to be expanded, and could lead to a cheaper goal. */
  boolean isOpen(int node) {
    return !expanded.get(node) && costOf(node) < best;
  }

  /** The node that this one was reached from; itself for a start. */
  int parentOf(int node) {
    return parents[node] == NO_PARENT ? node : parents[node];
  }

  /**
   * Whether few states are reached in several ways, so that a search gains little by remembering
   * them.
   */
  boolean isLikeATree() {
    return !hasFreeMoves && transpositions < size() / 8;
  }

  /**
   * Whether some state can be reached only at a cost too large to be exact. Ask when it is done.
   */
  boolean hasOverflowed() {
    return overflowed.stream().anyMatch(node -> costs[node] == UNREACHED);
  }

  CostLabels<S> labels(PackedRules nodeRules) {
    return new CostLabels<>(nodeRules, unit(), this::costOf, this::state);
  }

  @Override
  public CostUnit unit() {
    return rules.pricing.unit;
  }

  long costOf(long node) {
    return node < costs.length ? costs[(int) node] : UNREACHED;
  }

  S state(long node) {
    return rules.table.state((int) node);
  }

  @Override
  public OptionalLong unitsOf(S state) {
    int node = rules.table.find(state);
    return node < 0 || costOf(node) == UNREACHED
        ? OptionalLong.empty()
        : OptionalLong.of(costs[node]);
  }

  @Override
  public void forEach(ObjLongConsumer<S> action) {
    for (int rank = 0; rank < order.size(); rank++) {
      action.accept(state(order.get(rank)), costs[order.get(rank)]);
    }
  }
}
