package dev.breadth.graph.many;

/**
 * Counts how many words have each of the 64 bits set. Eight sums of a byte each share a {@code
 * long}, so a word takes eight additions, however many bits it has.
 */
final class BitCounter {
  private static final long LOW_BITS = 0x0101_0101_0101_0101L;
  private static final int MOST_IN_BYTE = 255;

  private BitCounter() {}

  /** Adds to {@code counts[i]} for each of the first {@code size} words that has bit {@code i}. */
  static void count(long[] words, int size, int[] counts) {
    for (int begin = 0; begin < size; begin += MOST_IN_BYTE) {
      for (int shift = 0; shift < Byte.SIZE; shift += 4) {
        countFour(words, begin, Math.min(size, begin + MOST_IN_BYTE), shift, counts);
      }
    }
  }

  private static void countFour(long[] words, int begin, int end, int shift, int[] counts) {
    long first = 0;
    long second = 0;
    long third = 0;
    long fourth = 0;
    for (int at = begin; at < end; at++) {
      long word = words[at] >>> shift;
      first += word & LOW_BITS;
      second += word >>> 1 & LOW_BITS;
      third += word >>> 2 & LOW_BITS;
      fourth += word >>> 3 & LOW_BITS;
    }
    for (int bit = 0; bit < Long.SIZE; bit += Byte.SIZE) {
      counts[bit + shift] += (int) (first >>> bit) & MOST_IN_BYTE;
      counts[bit + shift + 1] += (int) (second >>> bit) & MOST_IN_BYTE;
      counts[bit + shift + 2] += (int) (third >>> bit) & MOST_IN_BYTE;
      counts[bit + shift + 3] += (int) (fourth >>> bit) & MOST_IN_BYTE;
    }
  }
}
