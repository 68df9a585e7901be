package dev.breadth.kernel.general;

import dev.breadth.domain.rules.PackedMoves;
import dev.breadth.domain.rules.PackedRules;
import dev.breadth.kernel.collection.LongIndex;
import java.util.function.IntConsumer;

/** The table for states packed in a {@code long}. */
final class PackedTable implements StateTable<Long> {
  private final PackedRules rules;
  private final LongIndex states;
  private IntConsumer reached = index -> {};
  private final PackedMoves adder;

  PackedTable(PackedRules rules) {
    this.rules = rules;
    this.states = new LongIndex(rules.stateBound());
    this.adder = (label, to) -> reached.accept(states.add(to));
  }

  @Override
  public int size() {
    return states.size();
  }

  @Override
  public int add(Long state) {
    return states.add(state);
  }

  @Override
  public int find(Long state) {
    return states.find(state);
  }

  @Override
  public Long state(int index) {
    return states.get(index);
  }

  @Override
  public boolean isGoal(int index) {
    return rules.isPackedGoal(states.get(index));
  }

  @Override
  public void expand(int index, IntConsumer reached) {
    this.reached = reached;
    rules.packedMoves(states.get(index), adder);
  }
}
