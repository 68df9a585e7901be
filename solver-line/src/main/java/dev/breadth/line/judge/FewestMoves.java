package dev.breadth.line.judge;

import dev.breadth.domain.budget.Budget;
import java.util.List;

/** The fewest moves from N to K. */
public final class FewestMoves extends DoublingProblem {
  @Override
  public String id() {
    return "boj-1697";
  }

  @Override
  public String summary() {
    return "Fewest moves from N to K by -1, +1 and *2.";
  }

  @Override
  public List<String> answer(NumberPair pair, Budget budget) {
    return List.of(pair.search().steps(budget).orElseThrow().toString());
  }
}
