package dev.breadth.domain.search;

import dev.breadth.domain.rules.PackedMoves;
import dev.breadth.domain.rules.PackedRules;
import java.util.Arrays;
import java.util.function.IntConsumer;

/** The table for states packed in a {@code long}. */
final class PackedTable implements StateTable<Long> {
  private final PackedRules rules;
  private long[] states = new long[16];
  private int[] slots = new int[32]; // number + 1; 0 is free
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
    return slots[slotOf(state)] - 1;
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
    int slot = (int) ((state * HashSlots.GOLDEN) >>> Long.numberOfLeadingZeros(slots.length - 1));
    while (slots[slot] != 0 && states[slots[slot] - 1] != state) {
      slot = (slot + 1) & (slots.length - 1);
    }
    return slot;
  }

  private void grow() {
    states = Arrays.copyOf(states, HashSlots.doubled(size, 16));
    slots = new int[2 * states.length];
    for (int index = 0; index < size; index++) {
      slots[slotOf(states[index])] = index + 1;
    }
  }
}
