package dev.breadth.line;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.failure.FaultException;
import dev.breadth.domain.route.Outcome;
import dev.breadth.domain.route.Route;
import java.util.ArrayList;
import java.util.List;

/** The cheapest route under -1, +1 and a free *2, by arithmetic. */
final class FreeDoubling implements CheapestSearch {
  private final LineRules rules;

  FreeDoubling(LineRules rules) {
    this.rules = rules;
  }

  @Override
  public Outcome<Long> cost(Budget budget) {
    return Doubling.leastCost(rules, 0, budget);
  }

  @Override
  public Outcome<Priced> route(Budget budget) {
    return cost(budget).map(cost -> new Priced(cost, walk(cost)));
  }

  private Route<Long> walk(long cost) {
    ArithmeticSearch.requirePrintable(cost, 1);
    long position =
        rules.starts().stream().filter(start -> costFrom(start) == cost).findFirst().orElseThrow();
    List<Long> states = new ArrayList<>(List.of(position));
    List<String> labels = new ArrayList<>();
    for (long left = cost; !rules.isPackedGoal(position); ) {
      Move move = firstCheapestMove(position, left);
      left -= price(move);
      position = move.apply(position);
      states.add(position);
      labels.add(move.label());
    }
    return new Route<>(states, labels);
  }

  private Move firstCheapestMove(long from, long cost) {
    for (Move move : rules.line().moves()) {
      if (rules.line().allows(move, from)
          && move.apply(from) != from
          && costFrom(move.apply(from)) == cost - price(move)) {
        return move;
      }
    }
    throw new FaultException("no move from " + from + " keeps the cost at " + cost);
  }

  private static int price(Move move) {
    return move.actsLike(NumberLine.DOUBLE) ? 0 : 1;
  }

  private long costFrom(long position) {
    return Doubling.toNearest(position, rules, 0);
  }
}
