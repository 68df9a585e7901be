package dev.breadth.kernel.text;

import java.util.Arrays;

/**
 * An order of names, given as an endless row of 32-bit digits for each name. The first digit that
 * differs decides, and different names differ in some digit.
 */
public enum NameOrder {
  /** UTF-8 sorts by its bytes as text does by its code points. */
  CODE_POINT {
    @Override
    public long digit(byte[] bytes, int begin, int end, int depth) {
      long digit = 0;
      for (int at = begin + 4 * depth, count = 0; count < 4; at++, count++) {
        digit = digit << 8 | (at < end ? (bytes[at] & 0xFF) + 1 : 0);
      }
      return digit;
    }
  },

  /** By sign and length, then nine decimals at a time; {@code 007} and {@code 7} by code point. */
  NUMERIC {
    @Override
    public long digit(byte[] bytes, int begin, int end, int depth) {
      int first = begin;
      while (first < end && bytes[first] <= '0') {
        first++;
      }
      int groups = Math.ceilDiv(end - first, DECIMALS);
      if (depth > groups) {
        return CODE_POINT.digit(bytes, begin, end, depth - groups - 1);
      }
      long size = depth == 0 ? end - first : decimals(bytes, first + DECIMALS * (depth - 1), end);
      return ZERO + (bytes[begin] == '-' ? -size : size);
    }
  };

  private static final int DECIMALS = 9;
  private static final long ZERO = 1L << 31;

  public abstract long digit(byte[] bytes, int begin, int end, int depth);

  public int compare(byte[] one, byte[] other) {
    return this == CODE_POINT
        ? Arrays.compareUnsigned(one, other)
        : compare(one, 0, one.length, other);
  }

  /** Compares a stretch of {@code bytes} with a name. */
  public int compare(byte[] bytes, int begin, int end, byte[] name) {
    if (Arrays.equals(bytes, begin, end, name, 0, name.length)) {
      return 0;
    }
    int sign = 0;
    for (int depth = 0; sign == 0; depth++) {
      sign = Long.compare(digit(bytes, begin, end, depth), digit(name, 0, name.length, depth));
    }
    return sign;
  }

  public static boolean isInteger(byte[] bytes, int begin, int end) {
    boolean isSigned = end - begin > 1 && (bytes[begin] == '-' || bytes[begin] == '+');
    int at = isSigned ? begin + 1 : begin;
    while (at < end && bytes[at] >= '0' && bytes[at] <= '9') {
      at++;
    }
    return at == end && end > begin;
  }

  private static long decimals(byte[] bytes, int begin, int end) {
    long value = 0;
    for (int at = begin; at < Math.min(end, begin + DECIMALS); at++) {
      value = 10 * value + bytes[at] - '0';
    }
    return value;
  }
}
