package dev.breadth.graph;

import static org.assertj.core.api.Assertions.assertThat;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.budget.Limits;
import dev.breadth.domain.graph.Graph;
import dev.breadth.domain.graph.GraphBuilder;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DiameterTest {
  @Test
  void isTheGreatestOfAllDistances() {
    for (int seed = 0; seed < 1500; seed++) {
      Random random = new Random(seed);
      assertExact(Textbook.anyViewOf(Shapes.any(random, seed % 10 == 0 ? 300 : 40), random));
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void isExactWhereFewVerticesCanBeRuledOut(boolean directed) {
    Graph graph = Shapes.uniform(new Random(5), directed, 500, directed ? 6000 : 5000);
    assertExact(new Textbook(graph, /* isReversed= */ false, Set.of(3)));
  }

  private static void assertExact(Textbook book) {
    Optional<Diameter> found = book.network().diameter(Budget.unlimited());
    Optional<Integer> greatest =
        book.vertices().stream().map(book::eccentricity).max(Integer::compare);
    assertThat(found.map(Diameter::steps)).isEqualTo(greatest);
    found.ifPresent(pair ->
        assertThat(Textbook.depths(pair.from(), book::neighbors))
            .containsEntry(pair.to(), pair.steps()));
    assertThat(book.network().diameter(Limits.NONE.withThreads(1).withMaxDepth(1).start()))
        .isEqualTo(found);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aLongChainNeedsFewSearches(boolean directed) {
    GraphBuilder builder = directed ? GraphBuilder.directed() : GraphBuilder.undirected();
    IntStream.range(0, 20_000).forEach(at -> builder.edge("" + at, "" + (at + 1)));
    assertThat(Network.of(builder.build()).diameter(Limits.NONE.withMaxStates(200_000).start()))
        .contains(new Diameter(20_000, 0, 20_000));
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aRoadMapNeedsFewSearches(boolean directed) {
    Network roads = Network.of(Shapes.roads(new Random(4), directed, 100, 0.75));
    assertThat(roads.diameter(Limits.NONE.withMaxStates(40 * 10_000).start()).orElseThrow().steps())
        .isGreaterThan(190);
  }
}
