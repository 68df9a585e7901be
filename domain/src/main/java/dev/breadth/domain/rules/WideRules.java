package dev.breadth.domain.rules;

import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/**
 * Rules whose states each take several {@code long}s, their words. They get the search that {@link
 * PackedRules} get: no object a state, all cores, and both ends.
 *
 * <p>An array that these methods are given is a copy, which they may change. One that they pass on
 * is copied at once. So a move can be made in place:
 *
 * <pre>{@code
 * from[0] ^= bit;
 * moves.add("flip", from);
 * from[0] ^= bit;
 * }</pre>
 */
public interface WideRules extends Rules<WideState> {
  /** How many words each state has. */
  int words();

  /** Offers every legal move from a state, in the order that breaks ties. */
  void wideMoves(long[] from, Moves<long[]> moves);

  boolean isWideGoal(long[] state);

  /** Every goal, if they can be listed. With reverse moves, the search then runs from both ends. */
  default Optional<List<WideState>> goals() {
    return Optional.empty();
  }

  /** Whether every move can be undone by a move. Only the last layers need be held then. */
  default boolean isReversible() {
    return false;
  }

  /**
   * The moves followed backwards, for rules that are not {@linkplain #isReversible reversible}.
   * Given a state, it passes on every state that has a move to it, in any order.
   */
  default Optional<BiConsumer<long[], Consumer<long[]>>> reverseMoves() {
    return Optional.empty();
  }

  @Override
  default void moves(WideState from, Moves<WideState> moves) {
    wideMoves(
        from.toArray(),
        new Moves<>() {
          @Override
          public void add(String label, long[] to) {
            moves.add(label, WideState.of(to));
          }

          @Override
          public void add(String label, long[] to, long cost) {
            moves.add(label, WideState.of(to), cost);
          }

          @Override
          public void add(String label, long[] to, double cost) {
            moves.add(label, WideState.of(to), cost);
          }
        });
  }

  @Override
  default boolean isGoal(WideState state) {
    return isWideGoal(state.toArray());
  }
}
