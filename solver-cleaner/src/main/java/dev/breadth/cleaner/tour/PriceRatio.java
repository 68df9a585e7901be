package dev.breadth.cleaner.tour;

/**
 * The ratio of two prices that moves have, such as those of a diagonal and a straight one. It is in
 * lowest terms.
 */
public record PriceRatio(long numerator, long denominator) {
  /** Both prices are above 0. */
  public static PriceRatio of(long price, long other) {
    long common = CompactCosts.gcd(price, other);
    return new PriceRatio(price / common, other / common);
  }
}
