package dev.breadth.kernel.general;

import dev.breadth.domain.rules.PackedMoves;
import dev.breadth.domain.rules.PackedRules;
import dev.breadth.kernel.collection.StateTables;

/**
 * The table for packed states that fill a fair share of their bound. Each is its own number, and
 * counts as present from the start. That spares a search by cost two reads from memory a move.
 */
public final class IdentityTable implements StateTable<Long> {
  private final PackedRules rules;
  private final int bound;

  public IdentityTable(PackedRules rules) {
    this.rules = rules;
    this.bound = Math.toIntExact(rules.stateBound().orElseThrow());
  }

  @Override
  public int size() {
    return bound;
  }

  @Override
  public int add(Long state) {
    return (int) StateTables.withinBound(state, bound);
  }

  @Override
  public int find(Long state) {
    return state >= 0 && state < bound ? state.intValue() : -1;
  }

  @Override
  public Long state(int index) {
    return (long) index;
  }

  @Override
  public boolean isGoal(int index) {
    return rules.isPackedGoal(index);
  }

  /** The receiver has to check that each state lies below {@link #size}. */
  @Override
  public void expand(int index, PackedMoves reached) {
    rules.packedMoves(index, reached);
  }
}
