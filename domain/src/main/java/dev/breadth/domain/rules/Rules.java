package dev.breadth.domain.rules;

import dev.breadth.domain.route.NoRoute;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;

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

  /**
   * The state as a picture of several lines, such as a board. Routes in text and on the replay page
   * show it. By default there is none.
   */
  default List<String> boardLines(S state) {
    return List.of();
  }

  /** False if moves have no labels worth showing, as in a graph. */
  default boolean hasLabels() {
    return true;
  }

  /**
   * Says that moves have costs, and what the whole ones count in. Rules need not say so: a search
   * finds out when it meets such a move, and it meets one before it could give a wrong answer. But
   * if it meets none, its answer speaks of steps, and not of a cost.
   */
  default Optional<CostUnit> costUnit() {
    return Optional.empty();
  }

  /**
   * A lower bound on what is left from a state to the nearest goal: in moves, or in cost if moves
   * have costs. It is 0 at a goal, and may be infinite where no goal can be reached. Questions
   * about a goal then look at fewer states, the closer the bound is, and give the same answers.
   *
   * <p>This is called only when such a search begins, so it is the place to build a table. An
   * estimate that is too high can give a wrong answer; one that is seen to be is a fault.
   */
  default Optional<ToDoubleFunction<S>> estimate() {
    return Optional.empty();
  }

  /**
   * False promises that no move states a cost, so that the {@link #estimate} counts moves. The
   * estimate alone can then show that no goal lies within a depth. Without the promise, that takes
   * a search of every state within the depth.
   */
  default boolean mayHaveCosts() {
    return true;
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
    return new LambdaRules<>(List.of(start), movesFrom, goal, Optional.empty());
  }

  /** Rules from lambdas, with an {@link #estimate}. */
  static <S> Rules<S> of(
      S start, BiConsumer<S, Moves<S>> movesFrom, Predicate<S> goal, ToDoubleFunction<S> estimate) {
    return new LambdaRules<>(List.of(start), movesFrom, goal, Optional.of(estimate));
  }
}
