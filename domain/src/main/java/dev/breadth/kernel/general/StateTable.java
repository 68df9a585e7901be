package dev.breadth.kernel.general;

import dev.breadth.domain.rules.PackedMoves;
import dev.breadth.domain.rules.PackedRules;
import dev.breadth.domain.rules.Rules;
import dev.breadth.domain.rules.WideRules;

/**
 * Numbers states in the order in which they are first seen. That one table is both the visited set
 * and the queue of a breadth-first search.
 */
public interface StateTable<S> {

  @SuppressWarnings("unchecked") // Each kind of rules fixes S.
  static <S> StateTable<S> of(Rules<S> rules) {
    if (rules instanceof PackedRules packed) {
      return (StateTable<S>) new PackedTable(packed);
    }
    return rules instanceof WideRules wide
        ? (StateTable<S>) new WideTable(wide)
        : new ObjectTable<>(rules);
  }

  int size();

  /** The number of a state, which is added if it is new. */
  int add(S state);

  /** The number of a state, or -1. */
  int find(S state);

  S state(int index);

  boolean isGoal(int index);

  /**
   * Makes each move from a state in order, adds where it leads, and passes the move on with that
   * state's number.
   */
  void expand(int index, PackedMoves reached);
}
