package dev.breadth.kernel.cost;

import dev.breadth.domain.rules.PackedMoves;

/** Takes the moves of rules that give every move a whole cost, in units. */
public interface UnitMoves extends PackedMoves {
  @Override
  void add(String label, long to, long cost);

  @Override
  default void add(String label, long to) {
    throw new IllegalStateException("the move " + label + " has no cost");
  }
}
