package dev.breadth.domain.search;

import dev.breadth.domain.rules.Moves;
import dev.breadth.domain.rules.Rules;
import java.util.List;

/** The starts, moves and goals of other rules, without their packing or their promises. */
class BoxedRules<S> implements Rules<S> {
  private final Rules<S> rules;

  BoxedRules(Rules<S> rules) {
    this.rules = rules;
  }

  @Override
  public List<S> starts() {
    return rules.starts();
  }

  @Override
  public void moves(S from, Moves<S> moves) {
    rules.moves(from, moves);
  }

  @Override
  public boolean isGoal(S state) {
    return rules.isGoal(state);
  }
}
