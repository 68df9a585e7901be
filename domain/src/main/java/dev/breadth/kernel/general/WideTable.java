package dev.breadth.kernel.general;

import dev.breadth.domain.rules.Moves;
import dev.breadth.domain.rules.PackedMoves;
import dev.breadth.domain.rules.WideRules;
import dev.breadth.domain.rules.WideState;
import dev.breadth.kernel.collection.StateTables;
import dev.breadth.kernel.collection.Words;
import java.util.Arrays;

/** The table for states of several words, which lie end to end in one array. */
final class WideTable implements StateTable<WideState>, Moves<long[]> {
  private final WideRules rules;
  private final int width;

  /** What the rules are given. A goal may be tested while moves are being made. */
  private final long[] expanding;

  private final long[] tested;
  private long[] states;
  private int[] slots = new int[32]; // number + 1; 0 is free
  private int size;
  private PackedMoves reached = (_, _) -> {};

  WideTable(WideRules rules) {
    this.rules = rules;
    this.width = rules.words();
    this.expanding = new long[width];
    this.tested = new long[width];
    this.states = new long[slots.length / 2 * width];
  }

  @Override
  public int size() {
    return size;
  }

  @Override
  public int add(WideState state) {
    return add(state.toArray());
  }

  private int add(long[] state) {
    if (size == slots.length / 2) {
      grow();
    }
    int slot = slotOf(Words.ofWidth(state, width), 0);
    if (slots[slot] == 0) {
      Words.copy(state, 0, states, size * width, width);
      slots[slot] = ++size;
    }
    return slots[slot] - 1;
  }

  @Override
  public int find(WideState state) {
    return slots[slotOf(Words.ofWidth(state.toArray(), width), 0)] - 1;
  }

  @Override
  public WideState state(int index) {
    return WideState.of(copy(index, new long[width]));
  }

  @Override
  public boolean isGoal(int index) {
    return rules.isWideGoal(copy(index, tested));
  }

  @Override
  public void expand(int index, PackedMoves reached) {
    this.reached = reached;
    rules.wideMoves(copy(index, expanding), this);
  }

  @Override
  public void add(String label, long[] to) {
    reached.add(label, add(to));
  }

  @Override
  public void add(String label, long[] to, long cost) {
    reached.add(label, add(to), cost);
  }

  @Override
  public void add(String label, long[] to, double cost) {
    reached.add(label, add(to), cost);
  }

  private long[] copy(int index, long[] target) {
    Words.copy(states, index * width, target, 0, width);
    return target;
  }

  private int slotOf(long[] words, int at) {
    int slot = (int) (Words.hash(words, at, width) >>> Long.numberOfLeadingZeros(slots.length - 1));
    while (slots[slot] != 0
        && !Words.areEqual(words, at, states, (slots[slot] - 1) * width, width)) {
      slot = (slot + 1) & (slots.length - 1);
    }
    return slot;
  }

  private void grow() {
    int capacity = StateTables.doubled(size, (width + 1) * Long.BYTES);
    states = Arrays.copyOf(states, StateTables.lengthFor(capacity, width));
    slots = new int[2 * capacity];
    for (int index = 0; index < size; index++) {
      slots[slotOf(states, index * width)] = index + 1;
    }
  }
}
