package dev.breadth.domain.rules;

import dev.breadth.domain.failure.LimitException;
import java.math.BigDecimal;
import java.math.RoundingMode;

/**
 * Lets a search add and compare costs exactly, as {@code long}s. With two decimals, 0.15 is 15
 * units.
 *
 * <p>Diagonals of √2 fit too. The cost {@code a + b√2} becomes {@code a * Q + b * P}, where {@code
 * P / Q} is a convergent of √2. No fraction with a denominator below {@code Q} lies between the
 * two, so sums up to {@link #most} compare, and tie, exactly as the true costs do.
 *
 * @param decimals how many digits after the point are kept
 * @param hasRootTwo whether costs may be multiples of √2
 */
public record CostUnit(int decimals, boolean hasRootTwo) {
  public static final int MOST_DECIMALS = 18;

  /** Whole numbers, each its own number of units. */
  public static final CostUnit WHOLE = new CostUnit(0, false);

  private static final long P = 1_855_077_841;
  private static final long Q = 1_311_738_121;

  /** {@code P * P} is {@code 2 * Q * Q - 1}, so this times {@code P} is 1 modulo {@code Q}. */
  private static final long INVERSE_OF_P = 2 * Q - P;

  /** √2 times 2 to the 62nd. */
  private static final long ROOT_TWO = 6_521_908_912_666_391_106L;

  private static final long LEAST_OF_15_DIGITS = 100_000_000_000_000L;

  public CostUnit {
    if (decimals < 0 || decimals > (hasRootTwo ? 9 : MOST_DECIMALS)) {
      throw new IllegalArgumentException("a unit cannot have " + decimals + " decimals");
    }
  }

  /**
   * The unit that keeps the most decimals, up to those {@code wanted}, while a sum of {@code
   * greatestSum} still fits. If even a whole unit cannot hold that, a search that gets so far gives
   * up.
   */
  public static CostUnit fitting(int wanted, double greatestSum, boolean hasRootTwo) {
    CostUnit unit = new CostUnit(Math.clamp(wanted, 0, hasRootTwo ? 9 : MOST_DECIMALS), hasRootTwo);
    while (unit.decimals > 0 && greatestSum * unit.one() > unit.most()) {
      unit = new CostUnit(unit.decimals - 1, hasRootTwo);
    }
    return unit;
  }

  /** The greatest sum that is exact. Two such numbers add up without overflow. */
  public long most() {
    return hasRootTwo ? Q * P - 1 : Long.MAX_VALUE / 2;
  }

  /** The cost 1. */
  public long one() {
    long one = hasRootTwo ? Q : 1;
    for (int decimal = 0; decimal < decimals; decimal++) {
      one *= 10;
    }
    return one;
  }

  /**
   * A cost from 0, rounded to the decimals that are kept. One that is too large comes out above
   * {@link #most}.
   */
  public long of(BigDecimal cost) {
    return times(cost, hasRootTwo ? Q : 1);
  }

  /** As {@link #of}, for √2 times the cost. */
  public long ofRootTwoTimes(BigDecimal cost) {
    if (!hasRootTwo) {
      throw new IllegalStateException("this unit has no room for √2");
    }
    return times(cost, P);
  }

  private long times(BigDecimal cost, long factor) {
    return capped(
        cost.movePointRight(decimals)
            .setScale(0, RoundingMode.HALF_EVEN)
            .multiply(BigDecimal.valueOf(factor)));
  }

  /** Whether {@link #of} keeps every digit of this cost. */
  public boolean keeps(BigDecimal cost) {
    return cost.stripTrailingZeros().scale() <= decimals;
  }

  /**
   * The most units that cost no more than {@code bound}; above {@link #most} if that is out of
   * reach.
   */
  public long within(BigDecimal bound) {
    return capped(bound.multiply(BigDecimal.valueOf(one())));
  }

  private long capped(BigDecimal units) {
    return units.min(BigDecimal.valueOf(most() + 1)).longValue();
  }

  /** The cost of so many units: exact, or to 15 digits if it holds √2. */
  public BigDecimal toCost(long units) {
    long rootTwos = hasRootTwo ? units % Q * INVERSE_OF_P % Q : 0;
    long ones = hasRootTwo ? (units - rootTwos * P) / Q : units;
    BigDecimal cost = rootTwos == 0 ? BigDecimal.valueOf(ones, decimals) : rounded(ones, rootTwos);
    if (cost.scale() == 0) {
      return cost;
    }
    cost = cost.stripTrailingZeros();
    return cost.scale() < 0 ? cost.setScale(0) : cost;
  }

  /**
   * It works in {@code long}s, since rounding a {@link BigDecimal} takes longer than many a search.
   */
  private BigDecimal rounded(long ones, long rootTwos) {
    long factor = 1;
    int scale = decimals;
    for (long digits = ones + twiceRootTwoTimes(rootTwos) / 2;
        digits < LEAST_OF_15_DIGITS;
        digits *= 10) {
      factor *= 10;
      scale++;
    }
    return BigDecimal.valueOf(
        ones * factor + (twiceRootTwoTimes(rootTwos * factor) + 1) / 2, scale);
  }

  /** Rounded down. */
  private static long twiceRootTwoTimes(long number) {
    return Math.multiplyHigh(8 * number, ROOT_TWO);
  }

  /** The failure of a search whose sums pass {@link #most}. */
  public LimitException overflow() {
    return new LimitException(
        "the costs add up to more than "
            + most() / one()
            + ", which cannot be kept exactly; give them in a larger unit");
  }
}
