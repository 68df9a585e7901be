package dev.breadth.line.judge;

import dev.breadth.domain.budget.Budget;
import dev.breadth.line.CheapestSearch;
import dev.breadth.line.Move;
import java.util.List;

/** The least cost from N to K when doubling is free. */
public final class CheapestMoves extends DoublingProblem {
  @Override
  public String id() {
    return "boj-13549";
  }

  @Override
  public String summary() {
    return "Least cost from N to K, where -1 and +1 cost 1 and *2 is free.";
  }

  @Override
  public List<String> answer(NumberPair pair, Budget budget) {
    return List.of(search(pair).cost(budget).orElseThrow().toString());
  }

  @Override
  public List<String> explain(NumberPair pair, Budget budget) {
    return Walks.drawn(search(pair).route(budget).orElseThrow().route());
  }

  private static CheapestSearch search(NumberPair pair) {
    return NumberPair.LINE.cheapest(
        List.of(Move.multiply(2)), List.of((long) pair.from()), List.of((long) pair.to()));
  }
}
