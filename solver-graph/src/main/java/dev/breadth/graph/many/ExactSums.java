package dev.breadth.graph.many;

import dev.breadth.domain.budget.Memory;
import dev.breadth.kernel.collection.IntList;

/**
 * A sum for each vertex that does not depend on the order of its terms, as one of {@code double}s
 * would. It is a whole number and a fraction of 62 bits.
 */
final class ExactSums {
  private static final int FRACTION_BITS = 62;
  private static final double ONE = 0x1p62;

  private final long[] wholes;
  private final long[] fractions;

  ExactSums(int vertexCount) {
    Memory.reserve(2L * Long.BYTES * vertexCount, StartGroups.PURPOSE);
    this.wholes = new long[vertexCount];
    this.fractions = new long[vertexCount];
  }

  /** Adds the terms of these vertices, and clears both. */
  synchronized void take(double[] terms, IntList vertices) {
    while (vertices.size() > 0) {
      int vertex = vertices.removeLast();
      long whole = (long) terms[vertex];
      long fraction = fractions[vertex] + (long) ((terms[vertex] - (double) whole) * ONE);
      wholes[vertex] += whole + (fraction >>> FRACTION_BITS);
      fractions[vertex] = fraction & ((1L << FRACTION_BITS) - 1);
      terms[vertex] = 0;
    }
  }

  synchronized double get(int vertex) {
    return (double) wholes[vertex] + (double) fractions[vertex] / ONE;
  }
}
