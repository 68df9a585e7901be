package dev.breadth.kernel.general;

import dev.breadth.domain.rules.PackedMoves;
import dev.breadth.domain.rules.PackedRules;
import dev.breadth.kernel.collection.LongIndex;

/** The table for states packed in a {@code long}. */
final class PackedTable implements StateTable<Long>, PackedMoves {
  private final PackedRules rules;
  private final LongIndex states;
  private PackedMoves reached = (_, _) -> {};

  PackedTable(PackedRules rules) {
    this.rules = rules;
    this.states = new LongIndex(rules.stateBound());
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
  public void expand(int index, PackedMoves reached) {
    this.reached = reached;
    rules.packedMoves(states.get(index), this);
  }

  @Override
  public void add(String label, long to) {
    reached.add(label, states.add(to));
  }

  @Override
  public void add(String label, long to, long cost) {
    reached.add(label, states.add(to), cost);
  }

  @Override
  public void add(String label, long to, double cost) {
    reached.add(label, states.add(to), cost);
  }
}
