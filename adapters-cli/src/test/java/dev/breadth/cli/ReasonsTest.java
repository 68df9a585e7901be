package dev.breadth.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.budget.Limits;
import dev.breadth.domain.graph.GraphBuilder;
import dev.breadth.domain.grid.Cell;
import dev.breadth.domain.grid.Grid;
import dev.breadth.domain.route.NoRoute;
import dev.breadth.domain.route.Outcome;
import dev.breadth.domain.rules.Rules;
import dev.breadth.domain.search.Search;
import dev.breadth.graph.Network;
import dev.breadth.grid.GridSearch;
import dev.breadth.grid.Navigator;
import dev.breadth.line.Move;
import dev.breadth.line.NumberLine;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Java callers and the command give one reason, also when a search ends before its depth limit. */
class ReasonsTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"true,NOT_WITHIN_DEPTH", "false,UNREACHABLE"})
  void theReasonDependsOnlyOnWhetherDepthIsLimited(boolean isLimited, NoRoute reason) {
    Budget budget = (isLimited ? Limits.NONE.withMaxDepth(99) : Limits.NONE).start();
    GridSearch grid = Navigator.on(Grid.of("S#E")).build().search(new Cell(0, 0), new Cell(0, 2));
    List<Outcome<?>> outcomes =
        new ArrayList<>(
            List.of(
                grid.steps(budget), grid.path(budget), grid.count(budget), grid.paths(1, budget)));
    List<Search<?>> searches =
        List.of(
            Network.of(GraphBuilder.directed().edge("a", "b").build()).between(1, 0),
            NumberLine.DEFAULT.withMoves(List.of(Move.add(2))).within(0, 9).search(0, 1),
            Search.of(Rules.of(0, (from, moves) -> moves.add("stay", from), state -> state == 1)));
    for (Search<?> search : searches) {
      outcomes.addAll(
          List.of(
              search.steps(budget),
              search.path(budget),
              search.count(budget),
              search.paths(1, budget)));
    }
    Breadth breadth = Breadth.in(folder).withFile("map.txt", "S#E").withFile("edges.txt", "a b");

    assertThat(outcomes).containsOnly(Outcome.none(reason));
    for (String words :
        List.of(
            "grid map.txt",
            "graph edges.txt --directed --from b --to a",
            "line --moves=+2 --max 9 --from 0 --to 1")) {
      assertThat(breadth.run(words + " --json" + (isLimited ? " --max-depth 99" : "")).out())
          .contains("\"reason\":\"" + reason.label() + "\"");
    }
  }
}
