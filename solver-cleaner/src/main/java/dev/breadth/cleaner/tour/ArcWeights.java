package dev.breadth.cleaner.tour;

import dev.breadth.domain.budget.Memory;
import dev.breadth.domain.rules.CostUnit;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * A whole number for each arc of a {@link LegTable}, small enough for a linear program, whose sums
 * order the walks as their lengths do.
 *
 * <p>A weight is {@code cost * perCost + moves}, where {@code perCost} is more than the moves of a
 * best walk. The costs are {@link CompactCosts}.
 *
 * <p>If that makes the numbers too large, a weight is the cost divided by {@code divisor} and
 * rounded down. It then only bounds a walk's cost, and a search has to look at all near ties.
 */
final class ArcWeights {
  /** The weight of an arc that no best walk takes. */
  static final long ABSENT = Long.MAX_VALUE;

  private static final long HEAVIEST_WALK = 1L << 40;
  private static final int BOUND_DECIMALS = 6;

  private final LegTable legs;
  private final int nodes;
  private final long greatestCost;
  private final boolean countsMoves;
  private final long perCost;
  private final long divisor;
  private final boolean isExact;
  private final long[] weights;
  private final CompactCosts compact;

  /**
   * Weighs the arcs.
   *
   * @param known the length of some walk, or {@link Length#NONE}
   * @param countsMoves whether the moves have to break ties between costs
   */
  ArcWeights(LegTable legs, Length known, boolean countsMoves) {
    this.legs = legs;
    this.nodes = legs.places().nodes();
    this.countsMoves = countsMoves;
    this.greatestCost = known.exists() ? known.cost() : dearestWalk().cost();
    this.compact = CompactCosts.of(this::usableCosts, greatestCost, legs.priceRatios());
    this.perCost = countsMoves ? mostMoves() + 1 : 1;
    this.isExact =
        greatestCost <= legs.unit().most()
            && compact.atMost(greatestCost) < HEAVIEST_WALK / perCost;
    this.divisor = greatestCost / HEAVIEST_WALK + 1;
    Memory.reserve((long) Long.BYTES * nodes * nodes, "the proof that a walk is shortest");
    this.weights = new long[nodes * nodes];
    for (int from = 0; from < nodes; from++) {
      for (int to = 0; to < nodes; to++) {
        Length arc = legs.arc(from, to);
        boolean isUsable =
            arc.cost() <= greatestCost && legs.places().stopOf(from) != legs.places().stopOf(to);
        weights[from * nodes + to] = isUsable ? of(arc) : ABSENT;
      }
    }
  }

  private LongStream usableCosts() {
    return IntStream.range(0, nodes * nodes)
        .mapToLong(arc -> legs.arc(arc / nodes, arc % nodes).cost())
        .filter(cost -> cost <= greatestCost);
  }

  /** No walk costs more, or has more moves: it takes the worst arc into every node. */
  private Length dearestWalk() {
    Length sum = Length.ZERO;
    for (int to = 0; to < nodes; to++) {
      Length worst = Length.ZERO;
      for (int from = 0; from < nodes; from++) {
        Length arc = legs.arc(from, to);
        worst =
            arc.exists()
                ? new Length(
                    Math.max(worst.cost(), arc.cost()), Math.max(worst.moves(), arc.moves()))
                : worst;
      }
      sum = sum.plus(worst);
    }
    return sum;
  }

  /** No best walk has more. */
  private long mostMoves() {
    double leastPerMove = Double.POSITIVE_INFINITY;
    for (int from = 0; from < nodes; from++) {
      for (int to = 0; to < nodes; to++) {
        Length arc = legs.arc(from, to);
        leastPerMove =
            arc.moves() == 0
                ? leastPerMove
                : Math.min(leastPerMove, (double) arc.cost() / (double) arc.moves());
      }
    }
    long most = dearestWalk().moves();
    return leastPerMove == 0
        ? most
        : (long) Math.min((double) most, (double) greatestCost / leastPerMove + 1);
  }

  LegTable legs() {
    return legs;
  }

  int nodes() {
    return nodes;
  }

  /** Whether weights order walks exactly, and do not only bound them. */
  boolean isExact() {
    return isExact;
  }

  long between(int from, int to) {
    return weights[from * nodes + to];
  }

  /** The weight of an arc, or of a walk that is no dearer than the known one. */
  long of(Length length) {
    return isExact
        ? compact.of(length.cost()) * perCost + (countsMoves ? length.moves() : 0)
        : length.cost() / divisor;
  }

  /** The most that a best walk can weigh if it is better than this one, which need not exist. */
  long heaviestBefore(Length length) {
    if (!length.exists()) {
      return heaviestWithin(greatestCost);
    }
    return isExact ? of(length) - 1 : Math.floorDiv(length.cost() - (countsMoves ? 0 : 1), divisor);
  }

  /** The most that a best walk can weigh if it costs up to so many units. */
  long heaviestWithin(long units) {
    long cost = Math.min(units, greatestCost);
    return isExact ? (compact.atMost(cost) + 1) * perCost - 1 : cost / divisor;
  }

  /** The least that a best walk can cost if it has at least this weight. */
  BigDecimal leastCost(long weight) {
    CostUnit unit = legs.unit();
    long units = isExact ? compact.leastCost(weight / perCost) : weight * divisor;
    // Not every number of units is a sum of ones and square roots, which CostUnit.toCost takes for
    // granted.
    int decimals = unit.hasRootTwo() ? BOUND_DECIMALS : unit.decimals();
    BigDecimal cost =
        BigDecimal.valueOf(units)
            .divide(BigDecimal.valueOf(unit.one()), decimals, RoundingMode.FLOOR)
            .stripTrailingZeros();
    return cost.scale() < 0 ? cost.setScale(0) : cost;
  }
}
