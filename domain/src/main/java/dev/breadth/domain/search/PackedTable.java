package dev.breadth.domain.search;

import dev.breadth.domain.budget.Memory;
import dev.breadth.domain.rules.PackedMoves;
import dev.breadth.domain.rules.PackedRules;
import dev.breadth.domain.search.packed.Promises;
import java.util.Arrays;
import java.util.function.IntConsumer;

/**
 * The table for states packed in a {@code long}. It hashes them until it holds a fair share of the
 * rules' bound; from then on each state is its own slot.
 */
final class PackedTable implements StateTable<Long> {
  /** Clearing this many slots costs about as much as hashing one state. */
  private static final int SLOTS_PER_STATE = 32;

  private final PackedRules rules;
  private long[] states = new long[16];
  private int[] slots = new int[32]; // number + 1; 0 is free
  private boolean isDense;
  private int size;
  private IntConsumer reached = index -> {};
  private final PackedMoves adder = (label, to) -> reached.accept(addPacked(to));

  PackedTable(PackedRules rules) {
    this.rules = rules;
  }

  @Override
  public int size() {
    return size;
  }

  @Override
  public int add(Long state) {
    return addPacked(state);
  }

  @Override
  public int find(Long state) {
    return isDense && (state < 0 || state >= slots.length) ? -1 : slots[slotOf(state)] - 1;
  }

  @Override
  public Long state(int index) {
    return states[index];
  }

  @Override
  public boolean isGoal(int index) {
    return rules.isPackedGoal(states[index]);
  }

  @Override
  public void expand(int index, IntConsumer reached) {
    this.reached = reached;
    rules.packedMoves(states[index], adder);
  }

  private int addPacked(long state) {
    if (size == states.length) {
      grow();
    }
    int slot = slotOf(state);
    if (slots[slot] == 0) {
      states[size++] = state;
      slots[slot] = size;
    }
    return slots[slot] - 1;
  }

  private int slotOf(long state) {
    if (isDense) {
      return (int) Promises.withinBound(state, slots.length);
    }
    int slot = (int) ((state * HashSlots.GOLDEN) >>> Long.numberOfLeadingZeros(slots.length - 1));
    while (slots[slot] != 0 && states[slots[slot] - 1] != state) {
      slot = (slot + 1) & (slots.length - 1);
    }
    return slot;
  }

  private void grow() {
    states = Arrays.copyOf(states, HashSlots.doubled(size, isDense ? 8 : 16));
    if (isDense) {
      return;
    }
    long bound = rules.stateBound().orElse(Long.MAX_VALUE);
    isDense = isEarned(bound);
    slots = new int[isDense ? (int) bound : 2 * states.length];
    for (int index = 0; index < size; index++) {
      slots[slotOf(states[index])] = index + 1;
    }
  }

  private boolean isEarned(long bound) {
    return bound > 0
        && bound <= Math.min(Memory.MAX_ARRAY_LENGTH, (long) size * SLOTS_PER_STATE)
        && (bound <= 2L * states.length || bound * Integer.BYTES <= Memory.available() / 2);
  }
}
