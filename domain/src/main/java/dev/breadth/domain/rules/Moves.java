package dev.breadth.domain.rules;

/** Takes the moves that {@link Rules} offer from one state. */
@FunctionalInterface
public interface Moves<S> {
  void add(String label, S to);
}
