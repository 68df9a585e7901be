package dev.breadth.kernel.cost;

import dev.breadth.domain.failure.FaultException;
import dev.breadth.domain.rules.CostUnit;
import dev.breadth.domain.rules.CostedMoveException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Turns the costs and estimates that rules give into units. It is safe to share between threads.
 *
 * <p>Rules may give costs with any decimals, and the unit is fixed. So a cost with more decimals
 * than that has ends the search with {@link FinerUnit}, to be begun again.
 */
final class Pricing {
  /** The estimate of a state from which no goal can be reached. */
  static final long DEAD_END = -1;

  /**
   * A {@code double} that prints with more digits than this stands for no decimal, but for a number
   * such as a third.
   */
  private static final int DIGITS_OF_DOUBLE = 15;

  /** Such a number is rounded to these, which leaves room for long sums. */
  private static final int MOST_DIGITS = 12;

  /** Below this, whole numbers are exact as {@code double}s, with room to round. */
  private static final double EXACT = 1e15;

  private static final int MOST_REMEMBERED = 1 << 12;

  /**
   * Takes off more than rounding can have added to an estimate, or taken from the costs that it
   * bounds.
   */
  private static final double SAFE_SHARE = 1 - 1e-10;

  final CostUnit unit;

  /** How many units make the cost 1, and how many make one of the rules' own. */
  final long one;

  private final long perStatedUnit;
  private final long mostStated;
  private final int mostDecimals;
  private final boolean refusesCosts;

  /** Rounding is slow, and most rules have only a few such costs. */
  private final Map<Double, Long> roundedCosts = new ConcurrentHashMap<>();

  private volatile boolean hasRounded;

  /** Asks for a search with so many decimals. */
  static final class FinerUnit extends RuntimeException {
    final int decimals;

    FinerUnit(int decimals) {
      super(null, null, false, false);
      this.decimals = decimals;
    }
  }

  private Pricing(CostUnit stated, CostUnit unit, int mostDecimals, boolean refusesCosts) {
    this.unit = unit;
    this.one = unit.one();
    this.perStatedUnit = one / stated.one();
    this.mostStated = unit.most() / perStatedUnit;
    this.mostDecimals = mostDecimals;
    this.refusesCosts = refusesCosts;
  }

  /**
   * For rules whose whole costs count in {@code stated}. Decimals beyond {@code mostDecimals} are
   * rounded.
   */
  static Pricing of(CostUnit stated, int decimals, int mostDecimals) {
    return new Pricing(
        stated,
        new CostUnit(decimals, stated.hasRootTwo()),
        mostDecimals,
        /* refusesCosts= */ false);
  }

  /** Each move is one unit, and one that states a cost throws {@link CostedMoveException}. */
  static Pricing countingMoves() {
    return new Pricing(CostUnit.WHOLE, CostUnit.WHOLE, 0, /* refusesCosts= */ true);
  }

  boolean hasRounded() {
    return hasRounded;
  }

  /** Rounded down, so that it stays a lower bound; or {@link #DEAD_END}. */
  long unitsOfEstimate(double estimate) {
    if (one == 1 && estimate >= 0 && estimate < EXACT) {
      return (long) estimate;
    }
    if (Double.isNaN(estimate)) {
      throw new FaultException("the estimate of a state is NaN, but must be a number");
    }
    return estimate >= Long.MAX_VALUE
        ? DEAD_END
        : Math.max(0, Math.min(unit.most() + 1, (long) (estimate * one * SAFE_SHARE)));
  }

  long unitsOf(long cost) {
    if (cost < 0 || refusesCosts) {
      throw refusal(cost);
    }
    return cost > mostStated ? unit.most() + 1 : cost * perStatedUnit;
  }

  long unitsOf(double cost) {
    if (!(cost >= 0) || refusesCosts) {
      throw refusal(cost);
    }
    double scaled = Math.rint(cost * one);
    if (scaled < EXACT && scaled / one == cost && !unit.hasRootTwo()) {
      return (long) scaled;
    }
    if (Double.isInfinite(cost)) {
      throw refusal(cost);
    }
    if (roundedCosts.size() > MOST_REMEMBERED) {
      roundedCosts.clear();
    }
    return roundedCosts.computeIfAbsent(cost, this::round);
  }

  private long round(double cost) {
    BigDecimal exact = BigDecimal.valueOf(cost).stripTrailingZeros();
    BigDecimal kept =
        exact.scale() > 0 && exact.precision() > DIGITS_OF_DOUBLE
            ? exact.round(new MathContext(MOST_DIGITS)).stripTrailingZeros()
            : exact;
    if (kept.scale() > unit.decimals() && unit.decimals() < mostDecimals) {
      throw new FinerUnit(Math.min(kept.scale(), mostDecimals));
    }
    if (kept.compareTo(exact) != 0 || !unit.keeps(kept)) {
      hasRounded = true;
    }
    return unit.of(kept);
  }

  private RuntimeException refusal(Number cost) {
    return refusesCosts
        ? new CostedMoveException()
        : new FaultException(
            "the rules gave a move the cost " + cost + ", but costs are numbers from 0");
  }
}
