package dev.breadth.line.judge;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.route.Route;
import dev.breadth.domain.route.Views;
import dev.breadth.domain.rules.RouteCheck;
import dev.breadth.domain.rules.Rules;
import dev.breadth.spi.judge.Flaws;
import java.util.List;
import java.util.Optional;

/** The fewest moves from N to K, and any route that takes that few. */
public final class ListedMoves extends DoublingProblem {
  @Override
  public String id() {
    return "boj-13913";
  }

  @Override
  public String summary() {
    return "Fewest moves from N to K by -1, +1 and *2, and the positions on the way.";
  }

  @Override
  public List<String> answer(NumberPair pair, Budget budget) {
    Route<Long> route = pair.search().path(budget).orElseThrow();
    return List.of(Long.toString(route.steps()), Walks.positions(route, " "));
  }

  @Override
  public Optional<String> firstFlaw(NumberPair pair, List<String> expected, List<String> actual) {
    Rules<Long> labeled = pair.search().rules();
    Rules<Long> unlabeled =
        Rules.of(
            (long) pair.from(),
            (from, moves) -> labeled.moves(from, (_, to) -> moves.add("", to)),
            labeled::isGoal);
    return Flaws.ofNumberedRoute(
        expected,
        actual,
        positions ->
            RouteCheck.firstFlaw(
                unlabeled, new Route<>(Views.map(positions, Integer::longValue), List.of())));
  }
}
