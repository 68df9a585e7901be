package dev.breadth.domain.rules;

/** Takes the moves that {@link PackedRules} offer from one state. */
@FunctionalInterface
public interface PackedMoves {
  /** A move that costs 1. */
  void add(String label, long to);

  /**
   * A move with a whole cost from 0, counted in the rules' {@linkplain Rules#costUnit unit} if they
   * state one.
   */
  default void add(String label, long to, long cost) {
    throw new CostedMoveException();
  }

  /**
   * A move with a cost from 0, which is taken for the decimal that it prints as, so 0.1 + 0.2 ties
   * with 0.3.
   */
  default void add(String label, long to, double cost) {
    throw new CostedMoveException();
  }
}
