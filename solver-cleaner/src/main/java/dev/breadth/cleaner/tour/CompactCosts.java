package dev.breadth.cleaner.tour;

import java.math.BigInteger;
import java.util.Collection;
import java.util.function.Supplier;
import java.util.stream.LongStream;

/**
 * Smaller numbers for the costs of a walk's arcs, whose sums still compare and tie as theirs do.
 *
 * <p>Costs are first divided by their common {@code divisor}. If a price has many digits, as √2
 * has, each is then often {@code a * Q + b * P} with small a and b, for a {@link PriceRatio} P / Q.
 * It becomes {@code a * q + b * p}. Here p / q is the simplest fraction that no ratio of such small
 * numbers tells from P / Q, which is found by descending the Stern–Brocot tree.
 */
final class CompactCosts {
  private static final PriceRatio NONE = new PriceRatio(0, 1);

  /** A descent takes up to so many steps. */
  private static final long GREATEST_B = 1 << 22;

  private final long divisor;
  private final PriceRatio ratio;
  private final BigInteger inverseOfP;

  /** The most that rounding P / Q adds to, or takes from, a compact cost. */
  private final long error;

  private long p;
  private long q = 1;

  private CompactCosts(long divisor, PriceRatio ratio, long greatestB) {
    this.divisor = divisor;
    this.ratio = ratio;
    this.inverseOfP =
        BigInteger.valueOf(ratio.numerator()).modInverse(BigInteger.valueOf(ratio.denominator()));
    long[] below = {ratio.numerator() / ratio.denominator(), 1};
    long[] above = {below[0] + 1, 1};
    // Q is past the greatest b, so the descent ends before it comes to P / Q itself.
    while (q <= greatestB) {
      p = below[0] + above[0];
      q = below[1] + above[1];
      long[] side = excess().signum() < 0 ? below : above;
      side[0] = p;
      side[1] = q;
    }
    this.error =
        excess()
                .abs()
                .multiply(BigInteger.valueOf(greatestB))
                .divide(BigInteger.valueOf(ratio.denominator()))
                .longValue()
            + Long.signum(greatestB);
  }

  /** {@code p * Q - q * P}. */
  private BigInteger excess() {
    return product(p, ratio.denominator()).subtract(product(q, ratio.numerator()));
  }

  private static BigInteger product(long one, long other) {
    return BigInteger.valueOf(one).multiply(BigInteger.valueOf(other));
  }

  /**
   * For walks of these arcs. It keeps the order of those that cost up to {@code greatest}, and the
   * others behind them.
   */
  static CompactCosts of(Supplier<LongStream> arcs, long greatest, Collection<PriceRatio> ratios) {
    long divisor = Math.max(1, arcs.get().reduce(0, CompactCosts::gcd));
    for (PriceRatio ratio : ratios) {
      long greatestB = greatest / divisor / ratio.numerator() + 1;
      if (2 * greatestB < ratio.denominator() && greatestB <= GREATEST_B) {
        CompactCosts compact = new CompactCosts(divisor, ratio, greatestB);
        if (arcs.get().allMatch(cost -> compact.b(cost) <= cost / divisor / ratio.numerator())) {
          return compact;
        }
      }
    }
    return new CompactCosts(divisor, NONE, 0);
  }

  static long gcd(long one, long other) {
    return other == 0 ? one : gcd(other, one % other);
  }

  private long b(long cost) {
    return q == 1
        ? 0
        : inverseOfP
            .multiply(BigInteger.valueOf(cost / divisor))
            .mod(BigInteger.valueOf(ratio.denominator()))
            .longValue();
  }

  /** The compact cost of an arc, or of a walk up to the greatest. */
  long of(long cost) {
    long b = b(cost);
    return (cost / divisor - b * ratio.numerator()) / ratio.denominator() * q + b * p;
  }

  /** No walk that costs up to so much has a greater compact cost. */
  long atMost(long cost) {
    return product(cost / divisor, q).divide(BigInteger.valueOf(ratio.denominator())).longValue()
        + error;
  }

  /** No walk with this compact cost, or a greater one, costs less. */
  long leastCost(long compact) {
    return product(Math.max(0, compact - error), ratio.denominator())
            .divide(BigInteger.valueOf(q))
            .longValue()
        * divisor;
  }
}
