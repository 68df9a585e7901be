package dev.breadth.kernel.general;

import dev.breadth.domain.failure.FaultException;
import dev.breadth.domain.rules.Moves;
import dev.breadth.domain.rules.PackedMoves;
import dev.breadth.domain.rules.Rules;
import dev.breadth.kernel.collection.StateTables;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The table for states of any type. A slot holds a hash beside the number of the newest state that
 * has it, so a probe rarely touches a state that does not match, and growing touches none.
 *
 * <p>Records hash weakly: {@code 31 * x + y} gives dozens of states each value. Such states share
 * one slot and are chained through {@code older}. They thus cannot clog the slots around them, and
 * as a search mostly meets recent states again, it finds a match at the head of the chain.
 */
final class ObjectTable<S> implements StateTable<S>, Moves<S> {
  private static final int NONE = -1;
  private static final int ALWAYS_AUDITED = 4096;

  /** Fewer, since states may share a large array, which each look reads in full. */
  private static final int ALWAYS_LOOKED_INSIDE = 64;

  private static final int EXPANSIONS_PER_AUDIT = 256;

  private final Rules<S> rules;
  private Object[] states = new Object[16];
  private int[] older = new int[16]; // the state before with the same hash, or NONE
  private long[] slots = new long[32]; // hash << 32 | number + 1; 0 is free
  private int size;
  private int hashes;
  private PackedMoves reached = (_, _) -> {};

  ObjectTable(Rules<S> rules) {
    this.rules = rules;
  }

  @Override
  public int size() {
    return size;
  }

  @Override
  public int add(S state) {
    int hash = hash(state);
    int slot = slotOf(hash);
    int index = match(state, slot);
    return index == NONE ? append(state, hash, slot) : index;
  }

  @Override
  public int find(S state) {
    return match(state, slotOf(hash(state)));
  }

  @Override
  @SuppressWarnings("unchecked") // Only add() fills the array.
  public S state(int index) {
    return (S) states[index];
  }

  @Override
  public boolean isGoal(int index) {
    return rules.isGoal(state(index));
  }

  @Override
  public void expand(int index, PackedMoves reached) {
    this.reached = reached;
    rules.moves(state(index), this);
    boolean isPowerOfTwo = Integer.bitCount(index) <= 1;
    if (index < ALWAYS_AUDITED || isPowerOfTwo || index % EXPANSIONS_PER_AUDIT == 0) {
      StateAudit.check(
          rules,
          state(index),
          to -> find(to) != NONE,
          /* looksInside= */ index < ALWAYS_LOOKED_INSIDE || isPowerOfTwo);
    }
  }

  @Override
  public void add(String label, S to) {
    reached.add(label, add(to));
  }

  @Override
  public void add(String label, S to, long cost) {
    reached.add(label, add(to), cost);
  }

  @Override
  public void add(String label, S to, double cost) {
    reached.add(label, add(to), cost);
  }

  private static int hash(@Nullable Object state) {
    if (state == null) {
      throw new FaultException("the rules gave null as a state");
    }
    return state.hashCode() * (int) (StateTables.GOLDEN >>> 32); // Odd, so no two hashes merge.
  }

  private int slotOf(int hash) {
    int mask = slots.length - 1;
    int slot = hash >>> Integer.numberOfLeadingZeros(mask);
    while (slots[slot] != 0 && (int) (slots[slot] >>> 32) != hash) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  private int match(S state, int slot) {
    int index = (int) slots[slot] - 1;
    while (index != NONE && !state.equals(states[index])) {
      index = older[index];
    }
    return index;
  }

  private int append(S state, int hash, int slot) {
    if (size == states.length) {
      int capacity = StateTables.doubled(size, 8);
      states = Arrays.copyOf(states, capacity);
      older = Arrays.copyOf(older, capacity);
    }
    int index = size++;
    states[index] = state;
    older[index] = (int) slots[slot] - 1;
    slots[slot] = ((long) hash << 32) | size;
    if (older[index] == NONE && ++hashes > slots.length / 2) {
      growSlots();
    }
    return index;
  }

  private void growSlots() {
    long[] old = slots;
    slots = new long[2 * StateTables.doubled(old.length / 2, 16)];
    for (long entry : old) {
      if (entry != 0) {
        slots[slotOf((int) (entry >>> 32))] = entry;
      }
    }
  }
}
