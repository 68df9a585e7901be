package dev.breadth.domain.rules;

import java.util.function.LongConsumer;

/** The moves of {@link PackedRules}, followed backwards. */
@FunctionalInterface
public interface ReverseMoves {
  /** Gives every state that has a move to {@code to}, in any order. */
  void sources(long to, LongConsumer source);
}
