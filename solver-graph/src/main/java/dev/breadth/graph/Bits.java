package dev.breadth.graph;

/** Sets of vertices as bitmaps. Java shifts a {@code long} by the low six bits of the distance. */
final class Bits {
  private Bits() {}

  static long[] none(int vertexCount) {
    return new long[(vertexCount >>> 6) + 1];
  }

  /** 1 or 0, for arithmetic in place of a branch that the processor could not predict. */
  static int get(long[] bits, int vertex) {
    return (int) (bits[vertex >>> 6] >>> vertex) & 1;
  }

  static boolean has(long[] bits, int vertex) {
    return get(bits, vertex) != 0;
  }

  static void set(long[] bits, int vertex) {
    bits[vertex >>> 6] |= 1L << vertex;
  }

  static void setAll(long[] bits, int[] vertices) {
    for (int vertex : vertices) {
      set(bits, vertex);
    }
  }

  static void clear(long[] bits, int vertex) {
    bits[vertex >>> 6] &= ~(1L << vertex);
  }

  static void clearAll(long[] bits, int[] vertices) {
    for (int vertex : vertices) {
      clear(bits, vertex);
    }
  }

  /** The vertex of the lowest bit of {@code bits}, which is word number {@code word} of a set. */
  static int lowest(int word, long bits) {
    return (word << 6) + Long.numberOfTrailingZeros(bits);
  }
}
