package dev.breadth.kernel.text;

import dev.breadth.domain.rules.CostUnit;
import java.util.stream.LongStream;

/** Moves the point of a decimal that is held as its digits and a number of decimals. */
public final class Powers {
  private static final long[] OF_TEN =
      LongStream.iterate(1, power -> 10 * power).limit(CostUnit.MOST_DECIMALS + 1).toArray();

  private Powers() {}

  public static long ofTen(int exponent) {
    return OF_TEN[exponent];
  }

  /**
   * The digits with {@code to} decimals in place of {@code from}, rounded half up. The result must
   * fit.
   */
  public static long rescale(long digits, int from, int to) {
    return to >= from
        ? digits * OF_TEN[to - from]
        : (digits + OF_TEN[from - to] / 2) / OF_TEN[from - to];
  }

  public static boolean isRounded(long digits, int from, int to) {
    return to < from && digits % OF_TEN[from - to] != 0;
  }
}
