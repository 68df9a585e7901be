package dev.breadth.graph;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.budget.Limits;
import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.failure.LimitException;
import dev.breadth.domain.graph.Graph;
import dev.breadth.domain.graph.GraphBuilder;
import dev.breadth.domain.route.DistanceMatrix;
import dev.breadth.domain.route.Views;
import dev.breadth.domain.search.Search;
import dev.breadth.graph.many.DistanceCounts;
import dev.breadth.graph.pairs.GraphIndex;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds each question about many vertices to its definition, by way of {@link AllPairs}. */
final class ManyVerticesTest {
  private static final Offset<Double> ROUNDING = Offset.offset(1e-7);

  /** Every other graph has costs, of which few differ, and some may be 0. */
  private static Textbook anyView(int seed, int size) {
    Random random = new Random(seed);
    Graph graph =
        seed % 7 == 0
            ? Shapes.skewed(random, random.nextBoolean(), size, 12 * size)
            : Shapes.any(random, size);
    return Textbook.anyViewOf(
        seed % 2 == 0
            ? graph
            : Shapes.withCosts(
                graph, () -> BigDecimal.valueOf(random.nextInt(3) + (seed % 4 == 1 ? 0 : 1), 1)),
        random);
  }

  private static Limits limits(int seed) {
    Limits limits = Limits.NONE.withThreads(1 + seed % 3);
    return seed % 5 > 0
        ? limits
        : seed % 2 == 0 ? limits.withMaxDepth(3) : limits.withMaxCost(new BigDecimal("0.5"));
  }

  @ParameterizedTest
  @CsvSource({"400, 14", "30, 150"})
  void scoresFollowTheirDefinitions(int rounds, int size) {
    for (int seed = 0; seed < rounds; seed++) {
      Textbook book = anyView(seed, size);
      AllPairs plain = new AllPairs(book, limits(seed));
      Network network = book.network();
      int[] asked =
          seed % 3 == 0 ? Shapes.some(new Random(seed), book.graph(), 5) : network.vertices();
      for (Centrality measure : Centrality.values()) {
        Map<Integer, Double> expected = new HashMap<>();
        Arrays.stream(asked)
            .filter(book.vertices()::contains)
            .forEach(vertex -> expected.put(vertex, plain.score(measure, vertex)));
        Budget budget = limits(seed).start();
        if (!expected.values().stream().allMatch(Double::isFinite)) {
          assertThatThrownBy(() -> network.centrality(measure, asked, budget))
              .isInstanceOf(BadInputException.class);
          continue;
        }
        assertThat(network.centrality(measure, asked, budget))
            .as("%s, seed %d", measure, seed)
            .hasSize(expected.size())
            .isSortedAccordingTo(
                Comparator.comparing(Score::value).reversed().thenComparingInt(Score::vertex))
            .allSatisfy(score ->
                assertThat(score.value().doubleValue())
                    .isCloseTo(expected.get(score.vertex()), ROUNDING));
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"300, 14", "30, 150"})
  void tablesAndHopsFollowTheDistances(int rounds, int size) {
    for (int seed = 0; seed < rounds; seed++) {
      Textbook book = anyView(seed, size);
      AllPairs plain = new AllPairs(book, limits(seed));
      Random random = new Random(seed);
      int[] starts = Shapes.some(random, book.graph(), random.nextInt(size));
      int[] targets = Shapes.some(random, book.graph(), random.nextInt(size));
      DistanceMatrix table = book.network().table(starts, targets, limits(seed).start());
      for (int row = 0; row < starts.length; row++) {
        int start = row;
        assertThat(
                Views.of(
                    targets.length,
                    column -> table.get(start, column).map(BigDecimal::doubleValue)))
            .as("seed %d", seed)
            .isEqualTo(
                Views.of(targets.length, column -> plain.distance(starts[start], targets[column])));
      }
      if (!book.graph().hasCosts()) {
        int[] open = book.network().vertices();
        assertThat(DistanceCounts.eccentricities(book.network().view(), open, limits(seed).start()))
            .isEqualTo(Arrays.stream(open).map(book::eccentricity).toArray());
        assertThat(book.network().pairsByHops(book.network().vertices(), limits(seed).start()))
            .isEqualTo(plain.pairsByHops());
      }
    }
  }

  @Test
  void componentsCyclesAndOrdersFollowTheirDefinitions() {
    for (int seed = 0; seed < 1500; seed++) {
      Textbook book = anyView(seed, 9);
      Network network = book.network();
      AllPairs plain = new AllPairs(book, Limits.NONE);
      Budget budget = Budget.unlimited();

      assertThat(network.strongComponents(budget))
          .isEqualTo(
              classes(
                  book,
                  (one, other) ->
                      plain.distance(one, other).isPresent()
                          && plain.distance(other, one).isPresent()));
      assertThat(network.components(budget))
          .isEqualTo(
              classes(
                  book,
                  (one, other) ->
                      Textbook.depths(one, book::neighborsEitherWay).containsKey(other)));
      assertThat(network.sorted(budget)).isEqualTo(plainSort(book));
      int[] starts = Shapes.some(new Random(seed), book.graph(), 1 + seed % 3);
      assertThat(
              network
                  .cycleThrough(starts, budget)
                  .map(cycle -> cycle.value().states())
                  .orElse(List.of()))
          .as("seed %d", seed)
          .isEqualTo(plain.firstShortestCycle(Textbook.boxed(starts)));
      OptionalInt onCycle = network.vertexOnCycle(budget);
      assertThat(
              plain
                  .firstShortestCycle(
                      onCycle.isEmpty() ? book.vertices() : List.of(onCycle.getAsInt()))
                  .isEmpty())
          .isEqualTo(onCycle.isEmpty());
    }
  }

  private static List<List<Integer>> classes(
      Textbook book, BiPredicate<Integer, Integer> areTogether) {
    return book.vertices().stream()
        .map(one -> book.vertices().stream().filter(other -> areTogether.test(one, other)).toList())
        .distinct()
        .sorted(Comparator.comparingInt(members -> -members.size()))
        .toList();
  }

  private static Optional<List<Integer>> plainSort(Textbook book) {
    List<Integer> left = new ArrayList<>(book.vertices());
    List<Integer> order = new ArrayList<>();
    while (!left.isEmpty()) {
      Optional<Integer> free =
          left.stream()
              .filter(vertex ->
                  left.stream().noneMatch(other -> book.neighbors(other).contains(vertex)))
              .findFirst();
      if (free.isEmpty()) {
        return Optional.empty();
      }
      left.remove(/* element */ free.get());
      order.add(free.get());
    }
    return Optional.of(order);
  }

  @Test
  void scoresAreTheSameOnAnyNumberOfThreads() {
    Network network = Network.of(Shapes.roads(new Random(1), false, 30, 0.9));
    for (Centrality measure : Centrality.values()) {
      assertThat(
              network.centrality(measure, network.vertices(), Limits.NONE.withThreads(5).start()))
          .isEqualTo(
              network.centrality(measure, network.vertices(), Limits.NONE.withThreads(1).start()));
    }
  }

  /** The ends of this chain of diamonds have 2 to the 1,100th routes between them. */
  @Test
  void betweennessOutlastsCountsThatNoDoubleHolds() {
    int diamonds = 1100;
    GraphBuilder builder = GraphBuilder.directed();
    for (int top = 0; top < 3 * diamonds; top += 3) {
      builder
          .edge("" + top, "" + (top + 1))
          .edge("" + top, "" + (top + 2))
          .edge("" + (top + 1), "" + (top + 3))
          .edge("" + (top + 2), "" + (top + 3));
    }
    Network network = Network.of(builder.build());

    for (Score score :
        network.centrality(Centrality.BETWEENNESS, network.vertices(), Budget.unlimited())) {
      int top = score.vertex() / 3 * 3;
      double after = 3 * diamonds - top;
      assertThat(score.value().doubleValue())
          .isEqualTo(score.vertex() == top ? top * after : (top + 1) * (after - 2) / 2);
    }
  }

  /** It has several blocks of rows, and enough starts to earn a hierarchy. */
  @ParameterizedTest
  @CsvSource({"true, true", "false, true", "true, false"})
  void aLargeTableAgreesWithSingleSearches(boolean isDirected, boolean hasCosts) {
    Random random = new Random(4);
    Graph roads = Shapes.roads(random, isDirected, 110, 0.9);
    Graph graph =
        hasCosts ? Shapes.withCosts(roads, () -> BigDecimal.valueOf(random.nextInt(9))) : roads;
    Network network = Network.of(graph).avoiding(Shapes.some(random, graph, 30));
    int[] starts =
        IntStream.concat(IntStream.of(0, 1), Arrays.stream(Shapes.some(random, graph, 1200)))
            .toArray();
    int[] targets =
        IntStream.range(0, graph.vertexCount()).filter(vertex -> vertex % 3 == 0).toArray();

    int bound = hasCosts ? 330 : 150;
    Limits limits =
        Limits.NONE.withThreads(1).withMaxDepth(bound).withMaxCost(BigDecimal.valueOf(bound));
    DistanceMatrix table = network.table(starts, targets, limits.start());

    assertThat(GraphIndex.of(network.view(), hasCosts).hasHierarchy()).isTrue();
    for (int row = 0; row < starts.length; row += 100) {
      int start = row;
      Map<Integer, BigDecimal> expected =
          Search.cheapest(network.cheapestFrom(starts[row]).rules())
              .distances(limits.start())
              .toMap();
      assertThat(
              Arrays.stream(targets)
                  .filter(target ->
                      !table
                          .get(start, target / 3)
                          .equals(Optional.ofNullable(expected.get(target)))))
          .isEmpty();
    }
  }

  @Test
  void aLongRunObeysItsBudget() {
    Network network = Network.of(Shapes.roads(new Random(1), false, 40, 1));
    for (Centrality measure : Centrality.values()) {
      assertThatThrownBy(() ->
              network.centrality(
                  measure, network.vertices(), Limits.NONE.withMaxStates(50_000).start()))
          .isInstanceOf(LimitException.class);
    }
  }

  @Test
  void aSumThatOverflowsIsALimit() {
    GraphBuilder builder = GraphBuilder.directed();
    IntStream.range(0, 20).forEach(at -> builder.edge(at, at + 1, 1e18));
    Network network = Network.of(builder.build());

    assertThat(network.table(new int[] {0}, new int[] {3}, Budget.unlimited()).get(0, 0))
        .contains(new BigDecimal("3000000000000000000"));
    assertThatThrownBy(() -> network.table(new int[] {0}, new int[] {20}, Budget.unlimited()))
        .isInstanceOf(LimitException.class);
  }
}
