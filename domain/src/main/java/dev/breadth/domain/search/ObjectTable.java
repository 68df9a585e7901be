package dev.breadth.domain.search;

import dev.breadth.domain.failure.FaultException;
import dev.breadth.domain.rules.Moves;
import dev.breadth.domain.rules.Rules;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;

/**
 * The table for states of any type. A slot holds a state's hash beside its number, so a probe
 * rarely touches a state that does not match, and growing touches none.
 */
final class ObjectTable<S> implements StateTable<S> {
  private final Rules<S> rules;
  private Object[] states = new Object[16];
  private long[] slots = new long[32]; // hash << 32 | number + 1; 0 is free
  private int size;
  private IntConsumer reached = index -> {};
  private final Moves<S> adder = (label, to) -> reached.accept(add(to));

  ObjectTable(Rules<S> rules) {
    this.rules = rules;
    rules.starts().stream().findFirst().ifPresent(start -> requireValueEquality(rules, start));
  }

  /** Without value equality every state looks new, and the search would never end. */
  private static <S> void requireValueEquality(Rules<S> rules, S start) {
    List<S> once = new ArrayList<>();
    List<S> again = new ArrayList<>();
    rules.moves(start, (label, to) -> once.add(to));
    rules.moves(start, (label, to) -> again.add(to));
    if (!once.equals(again) || once.hashCode() != again.hashCode()) {
      throw new FaultException(
          "the same moves gave unequal states: states need equals and hashCode by value,"
              + " as a record without arrays has");
    }
  }

  @Override
  public int size() {
    return size;
  }

  @Override
  public int add(S state) {
    if (size == states.length) {
      grow();
    }
    int hash = hash(state);
    int slot = slotOf(state, hash);
    if (slots[slot] == 0) {
      states[size++] = state;
      slots[slot] = ((long) hash << 32) | size;
    }
    return (int) slots[slot] - 1;
  }

  @Override
  public int find(S state) {
    return (int) slots[slotOf(state, hash(state))] - 1;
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
  public void expand(int index, IntConsumer reached) {
    this.reached = reached;
    rules.moves(state(index), adder);
  }

  private static int hash(Object state) {
    return (int) ((state.hashCode() * HashSlots.GOLDEN) >>> 32);
  }

  private int home(int hash) {
    return hash >>> Integer.numberOfLeadingZeros(slots.length - 1);
  }

  private int slotOf(S state, int hash) {
    for (int slot = home(hash); ; slot = (slot + 1) & (slots.length - 1)) {
      long entry = slots[slot];
      if (entry == 0 || ((int) (entry >>> 32) == hash && state.equals(states[(int) entry - 1]))) {
        return slot;
      }
    }
  }

  private void grow() {
    states = Arrays.copyOf(states, HashSlots.doubled(size, 20));
    long[] old = slots;
    slots = new long[2 * states.length];
    for (long entry : old) {
      if (entry != 0) {
        int slot = home((int) (entry >>> 32));
        while (slots[slot] != 0) {
          slot = (slot + 1) & (slots.length - 1);
        }
        slots[slot] = entry;
      }
    }
  }
}
