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
  private static final int NODES_PER_BATCH = 16;
  private static final int MOVES_PER_BATCH = 64;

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
  private final boolean keepsParents;
  private final Budget budget;
  private final RadixHeap queue = new RadixHeap();
  private final BitSet expanded = new BitSet();
  private long[] costs = {};
  private long best = UNREACHED;
  private long leastKey;

  /** The nodes in the order expanded, if all are wanted. */
  private final IntList order = new IntList();

  /** Where each node was reached from, if that is kept. */
  private int[] parents = {};

  /** The nodes that a move led to at a cost too large to be exact. */
  private final BitSet overflowed = new BitSet();

  // The batch of moves that wait to be relaxed.
  private final int[] sources = new int[MOVES_PER_BATCH];
  private final int[] ends = new int[MOVES_PER_BATCH];
  private final long[] sums = new long[MOVES_PER_BATCH];
  private final long[] known = new long[MOVES_PER_BATCH];
  private int batched;

  private int from;
  private long fromCost;
  private long expansions;
  private long unpaid;
  private long transpositions;
  private boolean hasFreeMoves;

  /**
   * {@code keepsParents} lets it check the estimates along routes, and lets deepening take over.
   */
  BestFirst(NumberedRules<S> rules, Aim aim, long bound, boolean keepsParents, Budget budget) {
    this.keepsParents = keepsParents;
    this.rules = rules;
    this.aim = aim;
    this.bound = bound;
    this.mostExact = unit().most();
    this.budget = budget;
    for (long start : rules.starts()) {
      makeRoom();
      relax(NO_PARENT, (int) start, 0);
    }
  }

  /** The same search from its beginning. What this one has paid for is not counted twice. */
  BestFirst<S> again(NumberedRules<S> renumbered) {
    BestFirst<S> search = new BestFirst<>(renumbered, aim, bound, keepsParents, budget);
    search.unpaid = unpaid - expansions;
    return search;
  }

  /** Searches until it is done, which it says, or until it holds so many nodes. */
  boolean advance(int mostNodes) {
    while (!queue.isEmpty()) {
      leastKey = queue.leastKey();
      if (leastKey > best || (leastKey == best && aim != Aim.ROUTES)) {
        break;
      }
      if (size() >= mostNodes) {
        return false;
      }
      expandLeast();
    }
    pay();
    return true;
  }

  /** Expands some nodes that have the least key, and only then relaxes their moves. */
  private void expandLeast() {
    // Among equals the newest is nearest a goal. But free moves may give new ones for ever.
    if (keepsParents && !hasFreeMoves) {
      expand((int) queue.take());
    } else {
      for (int taken = 0; taken < NODES_PER_BATCH && queue.hasLeastKey(); taken++) {
        expand((int) queue.takeOldest());
      }
    }
    relaxBatch();
  }

  private void pay() {
    budget.spend(Math.max(0, unpaid));
    unpaid = Math.min(0, unpaid);
  }

  private void expand(int node) {
    // Without an estimate the key is the cost, which spares a read from memory.
    fromCost = rules.isEstimated() ? costs[node] : leastKey;
    if (expanded.get(node) || fromCost >= best) {
      return;
    }
    expanded.set(node);
    if (aim == Aim.ALL) {
      order.add(node);
    }
    unpaid++;
    if (++expansions % EXPANSIONS_PER_PAYMENT == 0) {
      pay();
    }
    from = node;
    rules.packedMoves(node, this);
  }

  @Override
  public void add(String label, long to, long price) {
    hasFreeMoves |= price == 0;
    sources[batched] = from;
    ends[batched] = (int) StateTables.withinBound(to, size());
    sums[batched] = fromCost + price;
    if (++batched == MOVES_PER_BATCH) {
      relaxBatch();
    }
  }

  /** The first loop has no branch to mispredict, so its reads wait for memory all at once. */
  private void relaxBatch() {
    makeRoom();
    for (int at = 0; at < batched; at++) {
      known[at] = costs[ends[at]];
    }
    for (int at = 0; at < batched; at++) {
      if (keepsParents
          && known[at] != UNREACHED
          && ends[at] != parents[sources[at]]
          && ends[at] != sources[at]) {
        transpositions++;
      }
      if (sums[at] < known[at]) {
        relax(sources[at], ends[at], sums[at]);
      }
    }
    batched = 0;
  }

  private void relax(int source, int node, long cost) {
    if (cost >= costs[node] || cost > best || !isWithinBound(node, cost)) {
      return;
    }
    if (aim != Aim.ALL && rules.isPackedGoal(node)) {
      best = cost;
      requireEstimatesWithin(source, node, cost);
    }
    long left = rules.isEstimated() ? rules.estimateOf(state(node)) : 0;
    if (left != Pricing.DEAD_END && isWithinBound(node, cost + left)) {
      if (rules.isEstimated() && expanded.get(node)) {
        expanded.clear(node);
      }
      costs[node] = cost;
      if (keepsParents) {
        parents[node] = source;
      }
      queue.add(Math.max(leastKey, cost + left), node);
    }
  }

  private boolean isWithinBound(int node, long units) {
    if (units > mostExact && bound > mostExact) {
      overflowed.set(node);
      return false;
    }
    return units <= bound;
  }

  private void requireEstimatesWithin(int source, int goal, long cost) {
    if (keepsParents) {
      rules.requireEstimateWithin(state(goal), 0);
      requireEstimatesUpTo(source, cost);
    }
  }

  /** Checks the estimates on the way to a node, from which a route of this whole cost goes on. */
  void requireEstimatesUpTo(int last, long cost) {
    for (int node = last; node != NO_PARENT; node = parents[node]) {
      rules.requireEstimateWithin(state(node), cost - costs[node]);
    }
  }

  private void makeRoom() {
    int length = costs.length;
    if (size() > length) {
      int grown =
          Math.max(size(), StateTables.doubled(Math.max(length, 16), Long.BYTES + Integer.BYTES));
      costs = Arrays.copyOf(costs, grown);
      parents = keepsParents ? Arrays.copyOf(parents, grown) : parents;
      Arrays.fill(costs, length, grown, UNREACHED);
    }
  }

  /** Takes a cost that was found in another way. */
  void label(S state, long cost) {
    int node = rules.table.add(state);
    makeRoom();
    costs[node] = Math.min(costs[node], cost);
  }

  /** The least cost of a goal so far, or {@link CostLabels#UNREACHED}. */
  long best() {
    return best;
  }

  /** No goal is nearer than this. */
  long lowerBound() {
    return Math.min(best, leastKey);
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
    // As in relaxBatch, a loop that only reads the costs waits for many at once.
    long[] batch = new long[MOVES_PER_BATCH];
    for (int first = 0; first < order.size(); first += batch.length) {
      int count = Math.min(batch.length, order.size() - first);
      for (int at = 0; at < count; at++) {
        batch[at] = costs[order.get(first + at)];
      }
      for (int at = 0; at < count; at++) {
        action.accept(state(order.get(first + at)), batch[at]);
      }
    }
  }
}
