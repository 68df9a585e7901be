package dev.breadth.domain.rules;

import dev.breadth.domain.route.NoRoute;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Predicate;

/**
 * A state space. The rules define every answer; a tuned search is only a quicker way to it.
 *
 * <p>States must be immutable values with {@code equals} and {@code hashCode}, as records are.
 * Methods may be called from several threads, and must give the same result each time.
 */
public interface Rules<S> {
  /** The states at depth 0, in the order that breaks ties. */
  List<S> starts();

  /** Offers every legal move from a state, in the order that breaks ties. */
  void moves(S from, Moves<S> moves);

  boolean isGoal(S state);

  /** The state as users read it. Different states need different names. */
  default String name(S state) {
    return state.toString();
  }

  /** False if moves have no labels worth showing, as in a graph. */
  default boolean hasLabels() {
    return true;
  }

  /**
   * Says that moves have costs, and what the whole ones count in. Rules need not say so: a search
   * finds out when it meets such a move. But one that goes backwards, by {@link
   * PackedRules#reverseMoves}, may meet none.
   */
  default Optional<CostUnit> costUnit() {
    return Optional.empty();
  }

  /** Why no search is needed: all starts, or all targets, are blocked. */
  default Optional<NoRoute> obstacle() {
    return Optional.empty();
  }

  /**
   * Whether this move is legal; the label counts only if moves have labels. Worth overriding where
   * a state can have very many moves.
   */
  default boolean allows(S from, String label, S to) {
    boolean[] offered = {false};
    moves(
        from,
        Moves.ignoringCosts(
            (name, next) -> offered[0] |= next.equals(to) && (!hasLabels() || name.equals(label))));
    return offered[0];
  }

  /** Rules from lambdas. */
  static <S> Rules<S> of(S start, BiConsumer<S, Moves<S>> movesFrom, Predicate<S> goal) {
    return new Rules<>() {
      @Override
      public List<S> starts() {
        return List.of(start);
      }

      @Override
      public void moves(S from, Moves<S> moves) {
        movesFrom.accept(from, moves);
      }

      @Override
      public boolean isGoal(S state) {
        return goal.test(state);
      }
    };
  }
}
