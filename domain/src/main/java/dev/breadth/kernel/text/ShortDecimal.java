package dev.breadth.kernel.text;

/**
 * A number from 0 such as {@code 12.50}, packed in a {@code long}: its digits lie above its count
 * of decimals. So it keeps its spelling, and is compared without being parsed.
 */
public final class ShortDecimal {
  /** Stands for a value that does not fit. */
  public static final long NONE = -1;

  public static final int MOST_DIGITS = 17;

  /** The most characters: a zero, a point and the decimals. */
  public static final int LONGEST = MOST_DIGITS + 2;

  private static final int DECIMALS_BITS = 5;
  private static final long DIGITS_BOUND = Powers.ofTen(MOST_DIGITS);

  private ShortDecimal() {}

  /** {@code digits} times ten to the power {@code -decimals}, or else {@link #NONE}. */
  public static long of(long digits, int decimals) {
    return digits >= 0 && digits < DIGITS_BOUND && decimals >= 0 && decimals <= MOST_DIGITS
        ? digits << DECIMALS_BITS | decimals
        : NONE;
  }

  public static long digits(long number) {
    return number >> DECIMALS_BITS;
  }

  public static int decimals(long number) {
    return (int) number & ((1 << DECIMALS_BITS) - 1);
  }

  /** Writes the number in ASCII from {@code begin} on, and gives its end. */
  public static int spell(long number, byte[] out, int begin) {
    long rest = digits(number);
    int decimals = decimals(number);
    int count = decimals + 1;
    while (rest >= Powers.ofTen(count)) {
      count++;
    }
    int point = begin + count - decimals;
    int end = decimals == 0 ? point : begin + count + 1;
    for (int at = end - 1; at >= begin; at--) {
      if (at == point) {
        out[at] = '.';
      } else {
        out[at] = (byte) ('0' + rest % 10);
        rest /= 10;
      }
    }
    return end;
  }
}
