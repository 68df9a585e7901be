package dev.breadth.domain.rules;

/** Takes the moves that {@link PackedRules} offer from one state. */
@FunctionalInterface
public interface PackedMoves {
  void add(String label, long to);
}
