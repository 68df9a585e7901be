package dev.breadth.line.judge;

import dev.breadth.domain.budget.Budget;
import dev.breadth.line.CheapestSearch;
import dev.breadth.line.Move;
import java.util.List;

/** The least cost from N to K when doubling is free. */
public final class CheapestMoves extends ChaseProblem {
  @Override
  public String id() {
    return "boj-13549";
  }

  @Override
  public String summary() {
    return "Least cost from N to K, where -1 and +1 cost 1 and *2 is free.";
  }

  @Override
  public List<String> answer(Chase chase, Budget budget) {
    return List.of(search(chase).cost(budget).orElseThrow().toString());
  }

  @Override
  public List<String> explain(Chase chase, Budget budget) {
    return Walks.drawn(search(chase).route(budget).orElseThrow().route());
  }

  private static CheapestSearch search(Chase chase) {
    return Chase.LINE.cheapest(
        List.of(Move.multiply(2)), List.of((long) chase.from()), List.of((long) chase.to()));
  }
}
