package dev.breadth.file.format.graph.lines;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/**
 * Looks at text eight bytes at a time, in a {@code long} whose lowest byte is the first. An array
 * must have {@link #PADDING} bytes past the text.
 */
final class Bytes {
  static final int PADDING = 32;

  private static final long ONES = 0x0101010101010101L;
  private static final long TOPS = ONES << 7;
  private static final VarHandle WORD =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  private Bytes() {}

  static long word(byte[] bytes, int at) {
    return (long) WORD.get(bytes, at);
  }

  /** How many digits the word begins with, 0 to 8. */
  static int digits(long word) {
    long values = word ^ ('0' * ONES);
    return Long.numberOfTrailingZeros(((values + (0x80 - 10) * ONES) | values) & TOPS) >>> 3;
  }

  /** The value of the first 1 to 8 digits: pairs, then fours, then all, a product each. */
  static int value(long word, int digits) {
    long ones = (word << (Long.SIZE - 8 * digits)) & (0x0F * ONES);
    long pairs = ((ones * (10 << 8 | 1)) >>> 8) & 0x00FF00FF00FF00FFL;
    long fours = ((pairs * (100 << 16 | 1)) >>> 16) & 0x0000FFFF0000FFFFL;
    return (int) ((fours * (10_000L << 32 | 1)) >>> 32);
  }

  /** Whether the leading digits are a number as it is printed, unlike none or {@code 007}. */
  static boolean isNumber(long word, int digits) {
    return (byte) word != '0' ? digits > 0 : digits == 1;
  }

  /** The first position from {@code begin} of {@code wanted} or a byte below {@code bound}. */
  static int find(byte[] bytes, int begin, byte wanted, int bound) {
    for (int at = begin; ; at += Long.BYTES) {
      long word = word(bytes, at);
      long found = below(word, bound) | below(word ^ ((wanted & 0xFF) * ONES), 1);
      if (found != 0) {
        return at + (Long.numberOfTrailingZeros(found) >>> 3);
      }
    }
  }

  /** The first position of {@code wanted} from {@code begin}, or else {@code end}. */
  static int indexOf(byte[] bytes, int begin, int end, byte wanted) {
    for (int at = begin; at < end; at += Long.BYTES) {
      long found = below(word(bytes, at) ^ (wanted * ONES), 1);
      if (found != 0) {
        return Math.min(end, at + (Long.numberOfTrailingZeros(found) >>> 3));
      }
    }
    return end;
  }

  static boolean isLineEnd(byte b) {
    return b == '\n' || b == '\r';
  }

  /** The position after the last line end in the range, or else {@code fallback}. */
  static int afterLastLine(byte[] bytes, int begin, int end, int fallback) {
    int at = end;
    while (at > begin && !isLineEnd(bytes[at - 1])) {
      at--;
    }
    return at > begin ? at : fallback;
  }

  /** The lowest bit set is the top bit of the first byte below {@code bound}. */
  private static long below(long word, int bound) {
    return (word - bound * ONES) & ~word & TOPS;
  }
}
