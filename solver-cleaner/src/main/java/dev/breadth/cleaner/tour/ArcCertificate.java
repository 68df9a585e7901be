package dev.breadth.cleaner.tour;

import java.math.BigInteger;
import java.util.BitSet;

/**
 * An exact lower bound on itineraries, as {@link Certificate} is on tours. The duals are rounded to
 * whole parts of a weight and then summed exactly, so an error in them can only weaken the bound.
 */
final class ArcCertificate {
  private static final long MOST_PARTS = 1 << 20;

  /** No walk, and no dual, has more parts than this. So a reduced cost cannot overflow. */
  private static final long GREATEST_PRICE = 1L << 49;

  private final int nodes;
  private final BitSet open;

  /** The parts in one weight. */
  private final long unit;

  private final long[] reducedCosts;
  private BigInteger constant = BigInteger.ZERO;

  /** Arcs are numbered {@code from * nodes + to}. */
  ArcCertificate(ArcWeights weights, BitSet open) {
    this.nodes = weights.nodes();
    this.open = open;
    this.unit = Math.min(MOST_PARTS, GREATEST_PRICE / (weights.heaviestBefore(Length.NONE) + 1));
    this.reducedCosts = new long[nodes * nodes];
    for (int arc = open.nextSetBit(0); arc >= 0; arc = open.nextSetBit(arc + 1)) {
      reducedCosts[arc] =
          arc / nodes == arc % nodes ? 0 : unit * weights.between(arc / nodes, arc % nodes);
    }
  }

  /** Adds a range that every walk of the branch keeps to. */
  void add(ArcSum.Range range, double dual) {
    long price = Math.clamp(Math.round(dual * (double) unit), -GREATEST_PRICE, GREATEST_PRICE);
    if (price == 0) {
      return;
    }
    constant = constant.add(BigInteger.valueOf(price * (price > 0 ? range.least() : range.most())));
    ArcSum sum = range.sum();
    int[] heads = sum.heads().stream().toArray();
    for (int from = sum.tails().nextSetBit(0); from >= 0; from = sum.tails().nextSetBit(from + 1)) {
      for (int to : heads) {
        reducedCosts[from * nodes + to] -= to == from ? 0 : price;
      }
    }
    sum.loops().stream().forEach(node -> reducedCosts[node * nodes + node] -= price);
  }

  /** What taking an arc adds to the bound, in weights. It is negative if the arc lowers it. */
  double reducedCost(int arc) {
    return (double) reducedCosts[arc] / (double) unit;
  }

  /** No walk weighs less. */
  long bound() {
    return -Math.floorDiv(-boundInParts(), unit);
  }

  private long boundInParts() {
    BigInteger bound = constant;
    for (int arc = open.nextSetBit(0); arc >= 0; arc = open.nextSetBit(arc + 1)) {
      bound = reducedCosts[arc] < 0 ? bound.add(BigInteger.valueOf(reducedCosts[arc])) : bound;
    }
    // Walks weigh from 0, and a smaller bound is still true.
    return bound.signum() < 0
        ? -Long.MAX_VALUE
        : bound.min(BigInteger.valueOf(2 * GREATEST_PRICE)).longValue();
  }

  /** The open arcs that a walk within this weight may take. */
  BitSet arcsWithin(long heaviest) {
    long bound = boundInParts();
    BitSet within = (BitSet) open.clone();
    for (int arc = open.nextSetBit(0); arc >= 0 && bound >= 0; arc = open.nextSetBit(arc + 1)) {
      within.set(arc, reducedCosts[arc] <= heaviest * unit - bound);
    }
    return within;
  }
}
