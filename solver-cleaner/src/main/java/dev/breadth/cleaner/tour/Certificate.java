package dev.breadth.cleaner.tour;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntToDoubleFunction;

/**
 * An exact lower bound on tours, by Lagrangian relaxation. Whatever price each node has, and
 * whatever penalty each cut, a tour is at least as long as a constant plus the reduced costs of its
 * edges. The prices and penalties are floating-point duals, but are rounded to whole {@link #UNIT}s
 * and then summed exactly. So an error in them can weaken a bound, and never make it false.
 */
final class Certificate {
  /** The units in one move. */
  static final long UNIT = 1 << 20;

  /** In moves; it keeps a reduced cost far from overflow. Totals are checked. */
  private static final double GREATEST_PRICE = 1 << 27;

  private final Legs legs;
  private final long[] prices;
  private final List<BitSet> sets = new ArrayList<>();
  private final List<Long> penalties = new ArrayList<>();
  private long constant;

  Certificate(Legs legs, IntToDoubleFunction dualOfNode) {
    this.legs = legs;
    this.prices = new long[legs.nodes()];
    for (int node = 0; node < prices.length; node++) {
      prices[node] = units(dualOfNode.applyAsDouble(node));
      constant += 2 * prices[node];
    }
  }

  /** Adds a cut whose slack lies in this range for every tour of the branch. */
  void add(Cut cut, int leastSlack, int mostSlack, double dual) {
    long penalty = units(-dual);
    if (penalty != 0) {
      int edgesInside = cut.limit() - (penalty > 0 ? leastSlack : mostSlack);
      constant = Math.subtractExact(constant, Math.multiplyExact(penalty, edgesInside));
      for (BitSet set : cut.sets()) {
        sets.add(set);
        penalties.add(penalty);
      }
    }
  }

  private static long units(double moves) {
    return Math.round(Math.clamp(moves, -GREATEST_PRICE, GREATEST_PRICE) * UNIT);
  }

  /** The reduced cost of each of these edges, in units. */
  long[] reducedCosts(int[] edges) {
    long[] costs = new long[edges.length];
    for (int index = 0; index < edges.length; index++) {
      int from = Edge.from(edges[index]);
      int to = Edge.to(edges[index]);
      costs[index] = legs.between(from, to) * UNIT - prices[from] - prices[to];
    }
    for (int first = 0; first < sets.size(); first += Long.SIZE) {
      addPenalties(first, edges, costs);
    }
    return costs;
  }

  /** Takes 64 sets at once, as a word for each node that tells which of them it is in. */
  private void addPenalties(int first, int[] edges, long[] costs) {
    long[] memberships = new long[prices.length];
    long[] amounts = new long[Math.min(Long.SIZE, sets.size() - first)];
    for (int bit = 0; bit < amounts.length; bit++) {
      amounts[bit] = penalties.get(first + bit);
      BitSet set = sets.get(first + bit);
      for (int node = set.nextSetBit(0); node >= 0; node = set.nextSetBit(node + 1)) {
        memberships[node] |= 1L << bit;
      }
    }
    for (int index = 0; index < edges.length; index++) {
      long shared = memberships[Edge.from(edges[index])] & memberships[Edge.to(edges[index])];
      for (; shared != 0; shared &= shared - 1) {
        costs[index] += amounts[Long.numberOfTrailingZeros(shared)];
      }
    }
  }

  /** The bound, in units, on tours of all the edges {@code taken} and any with these costs. */
  long bound(int[] taken, long[] openCosts) {
    long bound = constant;
    for (long cost : reducedCosts(taken)) {
      bound = Math.addExact(bound, cost);
    }
    for (long cost : openCosts) {
      bound = Math.addExact(bound, Math.min(cost, 0));
    }
    return bound;
  }
}
