package dev.breadth.kernel.collection;

import dev.breadth.domain.budget.Memory;
import java.util.Arrays;
import java.util.OptionalLong;

/**
 * Numbers {@code long}s in the order in which they are first added. It hashes them until it holds a
 * fair share of their bound; from then on each is its own slot.
 */
public final class LongIndex {
  /** Clearing this many slots costs about as much as hashing one value. */
  private static final int SLOTS_PER_VALUE = 32;

  private final long bound;
  private long[] values = new long[16];
  private int[] slots = new int[32]; // number + 1; 0 is free
  private boolean isDense;
  private int size;

  /** {@code bound}, if known, is a number that all values lie below, none being negative. */
  public LongIndex(OptionalLong bound) {
    this.bound = bound.orElse(Long.MAX_VALUE);
  }

  /** Makes room in an empty index for so many values, which spares the growing. */
  public void reserve(int count) {
    if (size == 0 && count > values.length) {
      values = new long[StateTables.doubled(Integer.highestOneBit(count), 16)];
      slots = new int[2 * values.length];
    }
  }

  public int size() {
    return size;
  }

  public long get(int index) {
    return values[index];
  }

  /** The number of a value, or -1. */
  public int find(long value) {
    return isDense && (value < 0 || value >= slots.length) ? -1 : slots[slotOf(value)] - 1;
  }

  /** The number of a value, which is added if it is new. */
  public int add(long value) {
    if (size == values.length) {
      grow();
    }
    int slot = slotOf(value);
    if (slots[slot] == 0) {
      values[size++] = value;
      slots[slot] = size;
    }
    return slots[slot] - 1;
  }

  private int slotOf(long value) {
    if (isDense) {
      return (int) StateTables.withinBound(value, slots.length);
    }
    int slot = (int) ((value * StateTables.GOLDEN) >>> Long.numberOfLeadingZeros(slots.length - 1));
    while (slots[slot] != 0 && values[slots[slot] - 1] != value) {
      slot = (slot + 1) & (slots.length - 1);
    }
    return slot;
  }

  private void grow() {
    values = Arrays.copyOf(values, StateTables.doubled(size, isDense ? 8 : 16));
    if (isDense) {
      return;
    }
    isDense = hasEarnedDenseTable();
    slots = new int[isDense ? (int) bound : 2 * values.length];
    for (int index = 0; index < size; index++) {
      slots[slotOf(values[index])] = index + 1;
    }
  }

  private boolean hasEarnedDenseTable() {
    return bound > 0
        && bound <= Math.min(Memory.MAX_ARRAY_LENGTH, (long) size * SLOTS_PER_VALUE)
        && (bound <= 2L * values.length || bound * Integer.BYTES <= Memory.available() / 2);
  }
}
