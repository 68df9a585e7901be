package dev.breadth.line;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.cost.CostSearch;
import dev.breadth.domain.route.NoRoute;
import dev.breadth.domain.route.Outcome;
import java.math.BigDecimal;
import java.util.function.Function;

/** Puts the questions about free moves to a search by cost, in which each move costs 0 or 1. */
record FreeMoves(CostSearch<Long> search) implements CheapestSearch {
  @Override
  public Outcome<Long> cost(Budget budget) {
    return ask(budget, search::cost).map(BigDecimal::longValueExact);
  }

  @Override
  public Outcome<Priced> route(Budget budget) {
    return ask(budget, search::path)
        .map(best -> {
          ArithmeticSearch.requirePrintable(best.value().steps(), 1);
          return new Priced(best.cost().longValueExact(), best.value());
        });
  }

  private static <T> Outcome<T> ask(Budget budget, Function<Budget, Outcome<T>> question) {
    Outcome<T> found = question.apply(budget.withMaxCost(BigDecimal.valueOf(budget.maxDepth())));
    return found.isFound() ? found : Outcome.none(NoRoute.after(budget));
  }
}
