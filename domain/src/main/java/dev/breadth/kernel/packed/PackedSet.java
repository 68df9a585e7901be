package dev.breadth.kernel.packed;

import dev.breadth.domain.budget.Memory;
import dev.breadth.kernel.collection.StateTables;
import dev.breadth.kernel.collection.Words;
import java.util.Arrays;

/**
 * A set of states of {@code width} words each, with linear probing. A slot holds the state itself,
 * so a probe reads one cache line. Only the slots up to {@code mask} are in use, which lets one
 * array serve sets of any size in turn.
 */
final class PackedSet {
  /** How many parts {@link #partOf} divides states into. */
  static final int PARTS = 1 << 10;

  private static final int PART_SHIFT = Long.numberOfLeadingZeros(PARTS - 1);
  private static final int SLOT_SHIFT = PART_SHIFT - 30;
  private static final int FEWEST_SLOTS = 8;

  private final int width;
  private long[] slots; // All zeros is free, so that state is held apart.
  private int mask = 31;
  private boolean hasZero;
  private int size;

  /** Takes a state that begins at {@code words[at]}. */
  @FunctionalInterface
  interface Visitor {
    void accept(long[] words, int at);
  }

  PackedSet(int width) {
    this.width = width;
    this.slots = new long[(mask + 1) * width];
  }

  /** A state's part. It comes from other bits of the hash than the state's slot does. */
  static int partOf(long[] words, int at, int width) {
    return (int) (Words.hash(words, at, width) >>> PART_SHIFT);
  }

  int size() {
    return size;
  }

  /** Whether the state is new. */
  boolean add(long[] words, int at) {
    if (width == 1) {
      return add(words[at]);
    }
    if (Words.areZero(words, at, width)) {
      return addZero();
    }
    int place = find(words, at);
    if (place >= 0) {
      return false;
    }
    Words.copy(words, at, slots, ~place, width);
    return countNew();
  }

  /**
   * Searches spend half their time here, so one word gets a loop of its own, which keeps it in a
   * register.
   */
  private boolean add(long state) {
    if (state == 0) {
      return addZero();
    }
    int slot = (int) (Words.hash(state) >>> SLOT_SHIFT) & mask;
    for (long held = slots[slot]; held != 0; held = slots[slot]) {
      if (held == state) {
        return false;
      }
      slot = (slot + 1) & mask;
    }
    slots[slot] = state;
    return countNew();
  }

  private boolean countNew() {
    if (++size > (mask >>> 1) + (mask >>> 3)) {
      grow();
    }
    return true;
  }

  void addAll(PackedList states) {
    for (int index = 0; index < states.size(); index = PackedList.nextPage(index)) {
      long[] page = states.page(index);
      for (int at = 0, end = states.endOfPage(index); at < end; at += width) {
        add(page, at);
      }
    }
  }

  /** Adds the states, and appends those that are new to {@code fresh}. */
  void addAll(PackedList states, PackedList fresh) {
    for (int index = 0; index < states.size(); index = PackedList.nextPage(index)) {
      long[] page = states.page(index);
      for (int at = 0, end = states.endOfPage(index); at < end; at += width) {
        if (add(page, at)) {
          fresh.add(page, at);
        }
      }
    }
  }

  boolean contains(long[] words, int at) {
    return Words.areZero(words, at, width) ? hasZero : find(words, at) >= 0;
  }

  void forEach(Visitor visitor) {
    if (hasZero) {
      visitor.accept(new long[width], 0);
    }
    forEachIn(slots, mask, visitor);
  }

  private void forEachIn(long[] table, int lastSlot, Visitor visitor) {
    for (int at = 0; at <= lastSlot * width; at += width) {
      if (!Words.areZero(table, at, width)) {
        visitor.accept(table, at);
      }
    }
  }

  /** Empties the set at a cost in proportion to {@code expected}, the states that will follow. */
  void reset(long expected) {
    long wanted = Long.highestOneBit(Math.max(FEWEST_SLOTS, 4 * expected - 1));
    if (wanted * width > slots.length) {
      slots = allocate(wanted);
    } else {
      Arrays.fill(slots, 0, (int) wanted * width, 0);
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

  /** Where a state begins in {@code slots}; or, with its bits flipped, where it would. */
  private int find(long[] words, int at) {
    for (int slot = (int) (Words.hash(words, at, width) >>> SLOT_SHIFT); ; slot++) {
      int place = (slot & mask) * width;
      if (Words.areEqual(words, at, slots, place, width)) {
        return place;
      }
      if (Words.areZero(slots, place, width)) {
        return ~place;
      }
    }
  }

  private void grow() {
    long[] old = slots;
    int lastSlot = mask;
    slots = allocate(2 * (mask + 1L));
    mask = 2 * mask + 1;
    forEachIn(old, lastSlot, (words, at) -> Words.copy(words, at, slots, ~find(words, at), width));
  }

  private long[] allocate(long count) {
    int length = StateTables.lengthFor(count, width);
    Memory.reserve((long) length * Long.BYTES, "the table of visited states");
    return new long[length];
  }
}
