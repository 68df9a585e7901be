package dev.breadth.graph;

import static org.assertj.core.api.Assertions.assertThat;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.budget.Limits;
import dev.breadth.domain.cost.CostSearch;
import dev.breadth.domain.graph.Graph;
import dev.breadth.domain.route.Outcome;
import dev.breadth.domain.search.Search;
import dev.breadth.graph.cost.GraphCostSearch;
import dev.breadth.graph.pairs.GraphIndex;
import dev.breadth.graph.search.GraphView;
import java.math.BigDecimal;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Many pairs earn an index, and get what a general search of the rules gives. */
final class GraphIndexTest {
  @ParameterizedTest
  @CsvSource({"true, true", "true, false", "false, true", "false, false"})
  void changesNoAnswer(boolean isDirected, boolean hasCosts) {
    Random random = new Random(3);
    Graph roads = Shapes.roads(random, isDirected, 70, 0.8);
    Graph graph =
        hasCosts ? Shapes.withCosts(roads, () -> BigDecimal.valueOf(random.nextInt(5), 1)) : roads;
    int[] avoided = Shapes.some(random, graph, isDirected ? 40 : 0);
    GraphView view = GraphView.of(graph).avoiding(avoided).reversed();
    for (int pair = 0, checked = 0; checked < 40; pair++) {
      assertThat(pair).as("the pairs before there is an index").isLessThan(20_000);
      boolean isChecked = GraphIndex.of(view, hasCosts).hasHierarchy();
      GraphRules rules =
          new GraphRules(
              view,
              Shapes.some(random, graph, 1 + pair % 2),
              Shapes.some(random, graph, 1),
              view.out().costs());
      if (hasCosts) {
        askCheapest(
            rules,
            isChecked,
            pair % 3 == 0 ? Limits.NONE.withMaxCost(BigDecimal.valueOf(5)) : Limits.NONE);
      } else {
        askSteps(rules, isChecked, pair % 3 == 0 ? Limits.NONE.withMaxDepth(50) : Limits.NONE);
      }
      checked += isChecked ? 1 : 0;
    }
  }

  private static void askSteps(GraphRules rules, boolean isChecked, Limits limits) {
    Outcome<Long> steps = new GraphSearch(rules).steps(limits.start());
    if (isChecked) {
      assertThat(steps).isEqualTo(Search.of(rules).steps(limits.start()));
    }
  }

  private static void askCheapest(GraphRules rules, boolean isChecked, Limits limits) {
    CostSearch<Integer> search =
        new GraphCostSearch(rules.view, rules, rules.starts, rules.targets);
    Outcome<BigDecimal> cost = search.cost(limits.start());
    if (isChecked) {
      CostSearch<Integer> general = Search.cheapest(rules);
      assertThat(cost).isEqualTo(general.cost(limits.start()));
      assertThat(search.path(limits.start())).isEqualTo(general.path(limits.start()));
      assertThat(search.count(limits.start())).isEqualTo(general.count(limits.start()));
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aStartThatKeepsComingBackIsSearchedOnce(boolean hasCosts) {
    Random random = new Random(5);
    Graph dense = Shapes.skewed(random, true, 1000, 15_000);
    Network network =
        Network.of(
                hasCosts
                    ? Shapes.withCosts(dense, () -> BigDecimal.valueOf(random.nextInt(9)))
                    : dense)
            .avoiding(0, 1);
    Map<Integer, BigDecimal> expected =
        Search.cheapest(network.cheapestFrom(7).rules()).distances(Budget.unlimited()).toMap();
    long lastStates = -1;
    for (int target = 0; target < 1000; target++) {
      long bound = 2L + target % 20;
      Budget budget =
          (hasCosts
                  ? Limits.NONE.withMaxCost(BigDecimal.valueOf(bound))
                  : Limits.NONE.withMaxDepth(bound))
              .start();
      long found =
          hasCosts
              ? network.cheapest(7, target).cost(budget).map(BigDecimal::longValue).orElse(-1L)
              : network.between(7, target).steps(budget).orElse(-1L);

      assertThat(found)
          .isEqualTo(
              Optional.ofNullable(expected.get(target))
                  .map(BigDecimal::longValue)
                  .filter(cost -> cost <= bound)
                  .orElse(-1L));
      lastStates = budget.states();
    }
    assertThat(lastStates).isZero();
  }
}
