package dev.breadth.domain.rules;

import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;

/** What {@link Rules#of} gives. */
record LambdaRules<S>(
    List<S> starts,
    BiConsumer<S, Moves<S>> movesFrom,
    Predicate<S> goal,
    Optional<ToDoubleFunction<S>> estimate)
    implements Rules<S> {
  @Override
  public void moves(S from, Moves<S> moves) {
    movesFrom.accept(from, moves);
  }

  @Override
  public boolean isGoal(S state) {
    return goal.test(state);
  }
}
