package dev.breadth.line.judge;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.route.RouteCount;
import dev.breadth.domain.route.Routes;
import java.util.List;
import java.util.stream.Stream;

/** The fewest moves from N to K, and the number of ways. From 1, +1 and *2 are two ways. */
public final class CountedMoves extends DoublingProblem {
  @Override
  public String id() {
    return "boj-12851";
  }

  @Override
  public String summary() {
    return "Fewest moves from N to K by -1, +1 and *2, and how many ways take that few.";
  }

  @Override
  public List<String> answer(NumberPair pair, Budget budget) {
    RouteCount routes = pair.search().count(budget).orElseThrow();
    return List.of(Long.toString(routes.steps()), routes.count().toString());
  }

  @Override
  public List<String> explain(NumberPair pair, Budget budget) {
    Routes<Long> first = pair.search().paths(5, budget).orElseThrow();
    Stream<String> drawn = first.routes().stream().flatMap(route -> Walks.drawn(route).stream());
    return Stream.concat(drawn, first.more() ? Stream.of("and more") : Stream.empty()).toList();
  }
}
