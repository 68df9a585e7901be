package dev.breadth.kernel.cost;

import dev.breadth.domain.budget.Memory;
import java.util.Arrays;
import java.util.function.IntToLongFunction;

/**
 * Sorts numbered things by their costs. It is a stable radix sort, which passes only over the bits
 * that the costs have.
 */
public final class CostOrder {
  private static final int DIGIT_BITS = 11;

  private final int[] order;
  private final long[] costs;
  private final int size;

  /** Takes a thing's number and its cost. */
  @FunctionalInterface
  public interface Visitor {
    void accept(int number, long cost);
  }

  /**
   * The numbers from 0 to {@code count - 1} whose cost is not {@link CostLabels#UNREACHED}:
   * cheapest first, and else ascending.
   */
  public static int[] of(int count, IntToLongFunction costOf) {
    CostOrder sorted = new CostOrder(count, costOf);
    return sorted.size == sorted.order.length
        ? sorted.order
        : Arrays.copyOf(sorted.order, sorted.size);
  }

  /** Visits those numbers with their costs, which spares a cache miss to look each up again. */
  public static void forEach(int count, IntToLongFunction costOf, Visitor visitor) {
    CostOrder sorted = new CostOrder(count, costOf);
    for (int at = 0; at < sorted.size; at++) {
      visitor.accept(sorted.order[at], sorted.costs[at]);
    }
  }

  private CostOrder(int count, IntToLongFunction costOf) {
    Memory.reserve(24L * count, "sorting the costs");
    int[] order = new int[count];
    long[] keys = new long[count];
    int size = 0;
    long bits = 0;
    for (int at = 0; at < count; at++) {
      keys[size] = costOf.applyAsLong(at);
      if (keys[size] != CostLabels.UNREACHED) {
        bits |= keys[size];
        order[size++] = at;
      }
    }
    int[] spareOrder = new int[size];
    long[] spareKeys = new long[size];
    for (int shift = 0; shift < Long.SIZE && bits >>> shift != 0; shift += DIGIT_BITS) {
      distribute(order, keys, size, shift, spareOrder, spareKeys);
      int[] sortedOrder = spareOrder;
      long[] sortedKeys = spareKeys;
      spareOrder = order;
      spareKeys = keys;
      order = sortedOrder;
      keys = sortedKeys;
    }
    this.order = order;
    this.costs = keys;
    this.size = size;
  }

  private static void distribute(
      int[] order, long[] keys, int size, int shift, int[] toOrder, long[] toKeys) {
    int mask = (1 << DIGIT_BITS) - 1;
    int[] next = new int[mask + 2];
    for (int at = 0; at < size; at++) {
      next[((int) (keys[at] >>> shift) & mask) + 1]++;
    }
    for (int digit = 0; digit < mask; digit++) {
      next[digit + 1] += next[digit];
    }
    for (int at = 0; at < size; at++) {
      int position = next[(int) (keys[at] >>> shift) & mask]++;
      toOrder[position] = order[at];
      toKeys[position] = keys[at];
    }
  }
}
