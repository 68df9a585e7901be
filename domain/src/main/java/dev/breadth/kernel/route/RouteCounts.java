package dev.breadth.kernel.route;

import java.math.BigInteger;
import java.util.Arrays;

/** Counts of routes, exact at any size. A count is a {@code long} until it overflows. */
final class RouteCounts {
  private static final long LARGE = -1;

  private long[] small = new long[16];
  private BigInteger[] large = {};

  /** Counts one route to {@code index}. */
  void addOne(int index) {
    makeRoom(index);
    small[index]++;
  }

  /** Adds the routes that {@code source} counts for {@code from} to those for {@code index}. */
  void add(int index, RouteCounts source, int from) {
    makeRoom(index);
    long sum = small[index] + source.small[from];
    if ((small[index] | source.small[from] | sum) >= 0) {
      small[index] = sum;
      return;
    }
    if (index >= large.length) {
      large = Arrays.copyOf(large, small.length);
    }
    large[index] = get(index).add(source.get(from));
    small[index] = LARGE;
  }

  BigInteger get(int index) {
    makeRoom(index);
    return small[index] == LARGE ? large[index] : BigInteger.valueOf(small[index]);
  }

  private void makeRoom(int index) {
    if (index >= small.length) {
      small = Arrays.copyOf(small, Math.max(2 * small.length, index + 1));
    }
  }
}
