package dev.breadth.graph;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.budget.Limits;
import dev.breadth.domain.failure.LimitException;
import dev.breadth.domain.graph.Graph;
import dev.breadth.domain.graph.GraphBuilder;
import dev.breadth.domain.route.Distances;
import dev.breadth.domain.route.Outcome;
import dev.breadth.domain.route.RouteCount;
import dev.breadth.domain.rules.Rules;
import dev.breadth.domain.search.Search;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GraphSearchTest {
  @Test
  void routesAreThoseOfThePlainSearch() {
    for (int seed = 0; seed < 500; seed++) {
      Random random = new Random(seed);
      Graph graph = Shapes.any(random, seed % 10 == 0 ? 1000 : 50);
      for (int query = 0; query < 6; query++) { // Later ones reuse the scratch space.
        Textbook book = Textbook.anyViewOf(graph, random);
        int[] starts = Shapes.some(random, graph, 1 + random.nextInt(3));
        int[] targets = Shapes.some(random, graph, 1 + random.nextInt(3));
        Limits limits = anyDepth(random);
        assertThat(routes(book.network().between(starts, targets), limits))
            .as("seed %d", seed)
            .isEqualTo(routes(book.between(starts, targets), limits));
      }
    }
  }

  private static List<Object> routes(Search<Integer> search, Limits limits) {
    return List.of(
        search.steps(limits.start()),
        search.path(limits.start()),
        search.count(limits.start()),
        search.paths(5, limits.start()));
  }

  private static Limits anyDepth(Random random) {
    return random.nextInt(4) == 0 ? Limits.NONE.withMaxDepth(random.nextInt(6)) : Limits.NONE;
  }

  @Test
  void floodsAreThoseOfThePlainSearch() {
    for (int seed = 0; seed < 150; seed++) {
      Random random = new Random(seed);
      Graph graph = Shapes.any(random, seed % 2 == 0 ? 1500 : 30);
      for (int query = 0; query < 4; query++) { // Later ones have hubs.
        Textbook book = Textbook.anyViewOf(graph, random);
        int[] starts = Shapes.some(random, graph, 1 + random.nextInt(3));
        Limits limits = anyDepth(random);
        Search<Integer> tuned = book.network().from(starts);
        Search<Integer> plain = book.between(starts, new int[0]);
        assertThat(tuned.order(limits.start())).isEqualTo(plain.order(limits.start()));
        assertThat(tuned.tree(limits.start())).isEqualTo(plain.tree(limits.start()));
        assertSameDepths(tuned, plain, limits, 1);
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"uniform,false", "uniform,true", "skewed,false", "skewed,true", "roads,false"})
  void largeSearchesAreTheSameOnAnyNumberOfThreads(String shape, boolean directed) {
    Random random = new Random(7);
    Graph graph =
        switch (shape) {
          case "uniform" -> Shapes.uniform(random, directed, 70_000, 300_000);
          case "skewed" -> Shapes.skewed(random, directed, 70_000, 300_000);
          default -> Shapes.roads(random, directed, 300, 0.8);
        };
    Textbook book = new Textbook(graph, directed, Set.of(1, 500, 69_999));
    int[] starts = Shapes.some(random, graph, 8);
    Search<Integer> plain = book.between(starts, new int[0]);
    assertSameDepths(book.network().from(starts), plain, Limits.NONE, 2, 1, 3, 4);
    assertSameDepths(book.network().from(starts), plain, Limits.NONE.withMaxDepth(4), 2);
  }

  /** Its layers swell and shrink, so the search changes between lists and bitmaps many times. */
  @Test
  void aGraphOfManyWideLayersHasThePlainDepths() {
    Random random = new Random(5);
    GraphBuilder builder = GraphBuilder.directed();
    int width = 5000;
    for (int vertex = 0; vertex < 32 * width; vertex++) {
      int layer = vertex / width;
      for (int arc = 0; arc < (layer % 8 == 5 ? 1 : 4); arc++) {
        builder.edge(vertex, (layer + 1) * width + random.nextInt(width));
      }
    }
    Textbook book = new Textbook(builder.build(), /* isReversed= */ false, Set.of(9 * width));
    int[] starts = {0, 1};
    Search<Integer> plain = book.between(starts, new int[0]);
    assertSameDepths(book.network().from(starts), plain, Limits.NONE, 1, 2, 10);
    assertSameDepths(book.network().from(starts), plain, Limits.NONE.withMaxDepth(11), 2);
  }

  @Test
  void depthsOfADenseGraphOutgrowAByte() {
    GraphBuilder builder = GraphBuilder.undirected();
    for (int vertex = 0; vertex < 6000; vertex++) {
      for (int step = 1; step < 7; step++) {
        builder.edge(vertex, vertex + step);
      }
    }
    Textbook book = new Textbook(builder.build(), /* isReversed= */ false, Set.of());
    int[] starts = {0};
    assertSameDepths(book.network().from(starts), book.between(starts, new int[0]), Limits.NONE, 2);
  }

  private static void assertSameDepths(
      Search<Integer> tuned, Search<Integer> plain, Limits limits, int... threadCounts) {
    List<Long> layers = plain.layers(limits.start());
    List<Map.Entry<Integer, Integer>> depths =
        plain.distances(limits.start()).toMap().entrySet().stream()
            .sorted(Map.Entry.<Integer, Integer>comparingByValue().thenComparing(Map.Entry::getKey))
            .toList();
    for (int threads : threadCounts) {
      Budget budget = limits.withThreads(threads).start();
      Distances<Integer> found = tuned.distances(budget);
      assertThat(List.copyOf(found.toMap().entrySet())).isEqualTo(depths);
      assertThat(depths.stream().map(entry -> found.depthOf(entry.getKey()).orElse(-1)).toList())
          .isEqualTo(depths.stream().map(Map.Entry::getValue).toList());
      assertThat(found.depthOf(-1)).isEmpty();
      assertThat(budget.states()).isEqualTo(depths.size());
      assertThat(tuned.layers(limits.withThreads(threads).start())).isEqualTo(layers);
    }
  }

  @Test
  void countsPastTheRangeOfALong() {
    Graph lattice = Shapes.roads(new Random(1), /* directed= */ false, 51, 1.0);
    RouteCount count =
        Network.of(lattice).between(0, 51 * 51 - 1).count(Budget.unlimited()).orElseThrow();
    assertThat(count.count())
        .isEqualTo(new BigInteger("100891344545564193334812497256")); // C(100, 50)
  }

  @Test
  void aSearchThatGivesUpLeavesNoTrace() {
    Network lattice = Network.of(Shapes.roads(new Random(1), /* directed= */ false, 40, 1.0));
    Search<Integer> search = lattice.between(0, 1599);
    Limits few = Limits.NONE.withMaxStates(600);
    assertThatThrownBy(() -> search.steps(few.start())).isInstanceOf(LimitException.class);
    assertThatThrownBy(() -> search.layers(few.start())).isInstanceOf(LimitException.class);
    assertThat(search.steps(Budget.unlimited())).isEqualTo(Outcome.found(78L));
    assertThat(search.layers(Budget.unlimited())).hasSize(79);
  }

  @Test
  void rulesAllowJustTheEdgesThatAreLeft() {
    Random random = new Random(3);
    Graph graph = Shapes.skewed(random, /* directed= */ true, 30, 150);
    Textbook book = new Textbook(graph, /* isReversed= */ true, Set.of(2));
    Rules<Integer> rules = book.network().from(0).rules();
    for (int from : book.vertices()) {
      assertThat(IntStream.range(0, 30).filter(to -> rules.allows(from, "", to)))
          .containsExactlyInAnyOrderElementsOf(book.neighbors(from));
    }
  }
}
