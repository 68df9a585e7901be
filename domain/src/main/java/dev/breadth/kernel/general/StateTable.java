package dev.breadth.kernel.general;

import dev.breadth.domain.rules.PackedRules;
import dev.breadth.domain.rules.Rules;
import java.util.function.IntConsumer;

/**
 * Numbers states in the order in which they are first seen. That one table is both the visited set
 * and the queue of a breadth-first search.
 */
public interface StateTable<S> {
  @SuppressWarnings("unchecked") // PackedRules are Rules<Long>, so S is Long.
  static <S> StateTable<S> of(Rules<S> rules) {
    return rules instanceof PackedRules packed
        ? (StateTable<S>) new PackedTable(packed)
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
   * Checks now and then that the moves just made from this state give equal states when made again.
   */
  default void audit(int index) {}

  /** Makes each move from a state in order, adds where it leads, and gives that state's number. */
  void expand(int index, IntConsumer reached);
}
