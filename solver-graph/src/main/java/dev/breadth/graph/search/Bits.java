package dev.breadth.graph.search;

import dev.breadth.kernel.collection.IntList;

/** Sets of vertices as bitmaps. {@code 1L << vertex} needs no mask, as Java shifts modulo 64. */
public final class Bits {
  private Bits() {}

  public static long[] none(int vertexCount) {
    return new long[(vertexCount >>> 6) + 1];
  }

  /** 1 or 0, for arithmetic in place of a branch that the processor could not predict. */
  public static int get(long[] bits, int vertex) {
    return (int) (bits[vertex >>> 6] >>> vertex) & 1;
  }

  public static boolean has(long[] bits, int vertex) {
    return get(bits, vertex) != 0;
  }

  public static void set(long[] bits, int vertex) {
    bits[vertex >>> 6] |= 1L << vertex;
  }

  public static void setAll(long[] bits, int[] vertices) {
    for (int vertex : vertices) {
      set(bits, vertex);
    }
  }

  public static void clear(long[] bits, int vertex) {
    bits[vertex >>> 6] &= ~(1L << vertex);
  }

  public static void clearAll(long[] bits, int[] vertices) {
    for (int vertex : vertices) {
      clear(bits, vertex);
    }
  }

  /** Marks and appends the unseen among {@code vertices[begin..end)}, without a branch on each. */
  public static void appendUnseen(int[] vertices, int begin, int end, long[] seen, IntList found) {
    int[] slots = found.makeRoom(end - begin);
    int size = found.size();
    for (int index = begin; index < end; index++) {
      int vertex = vertices[index];
      long word = seen[vertex >>> 6];
      seen[vertex >>> 6] = word | 1L << vertex;
      slots[size] = vertex;
      size += (int) (~word >>> vertex) & 1;
    }
    found.setSize(size);
  }

  /** The vertex of the lowest bit of {@code bits}, which is word number {@code word} of a set. */
  public static int lowest(int word, long bits) {
    return (word << 6) + Long.numberOfTrailingZeros(bits);
  }
}
