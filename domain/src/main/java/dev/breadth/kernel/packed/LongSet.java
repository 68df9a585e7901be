package dev.breadth.kernel.packed;

import dev.breadth.domain.budget.Memory;
import dev.breadth.domain.failure.LimitException;
import dev.breadth.domain.failure.Shortage;
import java.util.Arrays;
import java.util.function.LongConsumer;

/**
 * A set of longs with linear probing. A slot holds the state itself, so a probe reads one cache
 * line. Only {@code slots[0..mask]} is in use, which lets one array serve sets of any size in turn.
 */
final class LongSet {
  /** How many parts {@link #partOf} deals states into. */
  static final int PARTS = 1 << 10;

  private static final int PART_SHIFT = Long.numberOfLeadingZeros(PARTS - 1);
  private static final int SLOT_SHIFT = PART_SHIFT - 30;
  private static final int FEWEST_SLOTS = 8;
  private static final int MOST_SLOTS = 1 << 30;

  private long[] slots = new long[32]; // 0 is free, so the state 0 is held apart
  private int mask = slots.length - 1;
  private boolean hasZero;
  private int size;

  /** A state's part. It comes from other bits of the hash than the state's slot does. */
  static int partOf(long state) {
    return (int) (hash(state) >>> PART_SHIFT);
  }

  int size() {
    return size;
  }

  /** Whether the state is new. */
  boolean add(long state) {
    if (state == 0) {
      return addZero();
    }
    int slot = slotOf(state);
    if (slots[slot] != 0) {
      return false;
    }
    slots[slot] = state;
    if (++size > (mask >>> 1) + (mask >>> 3)) {
      grow();
    }
    return true;
  }

  void addAll(LongList states) {
    for (int index = 0, count = states.size(); index < count; index++) {
      add(states.get(index));
    }
  }

  boolean contains(long state) {
    return state == 0 ? hasZero : slots[slotOf(state)] != 0;
  }

  void forEach(LongConsumer action) {
    if (hasZero) {
      action.accept(0);
    }
    for (int slot = 0; slot <= mask; slot++) {
      if (slots[slot] != 0) {
        action.accept(slots[slot]);
      }
    }
  }

  /** Empties the set at a cost in proportion to {@code expected}, the states that will follow. */
  void reset(long expected) {
    long wanted = Long.highestOneBit(Math.max(FEWEST_SLOTS, 4 * expected - 1));
    if (wanted > slots.length) {
      slots = allocate(wanted);
    } else {
      Arrays.fill(slots, 0, (int) wanted, 0);
    }
    mask = (int) wanted - 1;
    hasZero = false;
    size = 0;
  }

  private boolean addZero() {
    if (hasZero) {
      return false;
    }
    hasZero = true;
    size++;
    return true;
  }

  private int slotOf(long state) {
    int slot = (int) (hash(state) >>> SLOT_SHIFT) & mask;
    while (slots[slot] != state && slots[slot] != 0) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  private void grow() {
    long[] old = slots;
    int used = mask + 1;
    slots = allocate(2L * used);
    mask = slots.length - 1;
    for (int slot = 0; slot < used; slot++) {
      if (old[slot] != 0) {
        slots[slotOf(old[slot])] = old[slot];
      }
    }
  }

  private static long[] allocate(long length) {
    if (length > MOST_SLOTS) {
      throw new LimitException(
          new Shortage.Capacity(), "one table holds at most " + MOST_SLOTS / 2 + " states");
    }
    Memory.reserve(length * Long.BYTES, "the table of visited states");
    return new long[(int) length];
  }

  /** Two rounds, as one multiplication lets regular bit fields pile up in a few parts. */
  private static long hash(long state) {
    long mixed = state * 0x9E3779B97F4A7C15L;
    return (mixed ^ (mixed >>> 32)) * 0xD6E8FEB86659FD93L;
  }
}
