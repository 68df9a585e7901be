package dev.breadth.line;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.failure.LimitException;
import dev.breadth.domain.route.NoRoute;
import dev.breadth.domain.route.Outcome;

/**
 * The least cost between two numbers under -1, +1 and *2, and the number of routes of that cost, by
 * dynamic programming over the target's bits.
 *
 * <p>A route is a run of steps of 1, and then doublings with such a run after each. Two steps after
 * a doubling do what one step before it does. So the last doubling starts at half the target,
 * rounded either way, or at the line's end if half lies beyond it. Working backwards, each further
 * doubling again has just two neighboring numbers to start from, {@code low} and {@code low + 1}.
 * {@code viaLow} and {@code viaHigh} hold the best ways on from those, and the first run may end at
 * either.
 *
 * <p>A negative target is mirrored. Its magnitude may then be 2^63, so halving is unsigned.
 */
final class Doubling {
  /** A cost that does not fit a {@code long}, or none at all. */
  static final long TOO_MANY = Long.MAX_VALUE;

  private long cost;
  private long routes;

  private Doubling(long cost, long routes) {
    this.cost = cost;
    this.routes = routes;
  }

  /** The cheapest routes on {@code line} when a doubling costs {@code price}, which is 0 or 1. */
  static Doubling between(long from, long to, NumberLine line, int price) {
    Doubling best = new Doubling(distance(from, to), 1);
    if (to > 0 && from < to) {
      best.tryDoublings(from, to, Math.max(line.min(), 1), line.max() / 2, price);
    } else if (to < 0 && from > to) {
      best.tryDoublings(-from, -to, -Math.min(line.max(), -1), -(line.min() / 2), price);
    }
    return best;
  }

  long cost() {
    return cost;
  }

  /** The count grows like the Fibonacci numbers at worst, so with 63 doublings it fits. */
  long routes() {
    return routes;
  }

  /** Doublings may start from {@code least} to {@code most}. */
  private void tryDoublings(long from, long to, long least, long most, int price) {
    long low = to;
    Doubling viaLow = new Doubling(0, 1);
    Doubling viaHigh = none();
    Doubling viaHalf = none();
    Doubling viaAboveHalf = none();
    while (true) {
      long half = Math.max(low >>> 1, least);
      if (half <= most) {
        viaHalf.offerDoubling(half, low, viaLow, price);
        viaHalf.offerDoubling(half, low + 1, viaHigh, price);
      }
      if (half < most) {
        viaAboveHalf.offerDoubling(half + 1, low, viaLow, price);
        viaAboveHalf.offerDoubling(half + 1, low + 1, viaHigh, price);
      }
      offer(distance(from, half), viaHalf);
      offer(distance(from, half + 1), viaAboveHalf);
      if (half < from || viaHalf.cost == TOO_MANY) {
        return;
      }
      low = half;
      viaLow.takeOver(viaHalf);
      viaHigh.takeOver(viaAboveHalf);
    }
  }

  private void takeOver(Doubling other) {
    cost = other.cost;
    routes = other.routes;
    other.cost = TOO_MANY;
    other.routes = 0;
  }

  private static Doubling none() {
    return new Doubling(TOO_MANY, 0);
  }

  /** Offers to double {@code from}, walk to {@code to}, and go on by {@code rest}. */
  private void offerDoubling(long from, long to, Doubling rest, int price) {
    if (to - from > 0) {
      offer(price + Math.abs(2 * from - to), rest);
    }
  }

  private void offer(long firstCost, Doubling rest) {
    long total = firstCost + rest.cost;
    if (total >= 0 && total < TOO_MANY && total <= cost) {
      routes = (total == cost ? routes : 0) + rest.routes;
      cost = total;
    }
  }

  private static long distance(long a, long b) {
    long difference = Math.max(a, b) - Math.min(a, b);
    return difference < 0 ? TOO_MANY : difference;
  }

  /** The least cost from a number to any target. */
  static long toNearest(long from, LineRules rules, int price) {
    long least = TOO_MANY;
    for (long target : rules.targets()) {
      least = Math.min(least, between(from, target, rules.line(), price).cost);
    }
    return least;
  }

  /** The least cost from any start to any target, if it is within the budget's depth. */
  static Outcome<Long> leastCost(LineRules rules, int price, Budget budget) {
    long least = TOO_MANY;
    for (long start : rules.starts()) {
      least = Math.min(least, toNearest(start, rules, price));
      budget.check();
    }
    if (least > budget.maxDepth() || rules.starts().isEmpty() || rules.targets().isEmpty()) {
      return Outcome.none(NoRoute.after(budget));
    }
    if (least == TOO_MANY) {
      throw new LimitException("the route has 2^63 - 1 moves or more, which is past the limit");
    }
    return Outcome.found(least);
  }
}
