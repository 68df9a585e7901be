package dev.breadth.graph;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.budget.Limits;
import dev.breadth.domain.cost.CostSearch;
import dev.breadth.domain.failure.LimitException;
import dev.breadth.domain.graph.Graph;
import dev.breadth.domain.graph.GraphBuilder;
import dev.breadth.domain.route.RouteCount;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Holds the graph's kernels for costs to Bellman and Ford's algorithm, on the pairs of cost and
 * moves.
 */
final class GraphCostTest {
  private record Label(BigDecimal cost, int moves, BigInteger routes, List<Integer> first) {}

  private record Arc(int from, int to, BigDecimal cost) {}

  /** The vertices are 0 and up. */
  private static List<Arc> arcs(
      Random random, int vertices, int count, IntFunction<BigDecimal> cost) {
    List<Arc> arcs = new ArrayList<>();
    for (int at = 0; at < count; at++) {
      arcs.add(new Arc(random.nextInt(vertices), random.nextInt(vertices), cost.apply(at)));
    }
    return arcs;
  }

  private static Graph graph(int vertices, List<Arc> arcs) {
    GraphBuilder builder = GraphBuilder.directed();
    IntStream.range(0, vertices).forEach(builder::vertex);
    arcs.forEach(arc -> builder.edge("" + arc.from(), "" + arc.to(), arc.cost()));
    return builder.build();
  }

  /**
   * Round k finds the best routes of exactly k moves, and keeps those that beat all shorter ones.
   */
  private static Map<Integer, Label> plain(List<Arc> arcs, int start, int avoided) {
    Map<List<Integer>, BigDecimal> cheapest = new HashMap<>();
    arcs.stream()
        .filter(arc -> arc.to() != avoided)
        .forEach(arc -> cheapest.merge(List.of(arc.from(), arc.to()), arc.cost(), BigDecimal::min));
    Map<Integer, Label> best =
        new HashMap<>(Map.of(start, new Label(BigDecimal.ZERO, 0, BigInteger.ONE, List.of(start))));
    for (Map<Integer, Label> last = Map.copyOf(best); !last.isEmpty(); best.putAll(last)) {
      Map<Integer, Label> next = new HashMap<>();
      for (Map.Entry<List<Integer>, BigDecimal> arc : cheapest.entrySet()) {
        Label from = last.get(arc.getKey().get(0));
        int to = arc.getKey().get(1);
        if (from != null
            && (!best.containsKey(to)
                || from.cost().add(arc.getValue()).compareTo(best.get(to).cost()) < 0)) {
          List<Integer> route = Stream.concat(from.first().stream(), Stream.of(to)).toList();
          next.merge(
              to,
              new Label(from.cost().add(arc.getValue()), from.moves() + 1, from.routes(), route),
              GraphCostTest::better);
        }
      }
      last = next;
    }
    return best;
  }

  private static Label better(Label one, Label other) {
    int order = one.cost().compareTo(other.cost());
    if (order != 0) {
      return order < 0 ? one : other;
    }
    boolean isFirst =
        Arrays.compare(one.first().toArray(Integer[]::new), other.first().toArray(Integer[]::new))
            < 0;
    return new Label(
        one.cost(),
        one.moves(),
        one.routes().add(other.routes()),
        isFirst ? one.first() : other.first());
  }

  @Test
  void routesCountsAndTreesAgree() {
    Random random = new Random(1);
    for (int round = 0; round < 1500; round++) {
      int vertices = 3 + random.nextInt(25);
      int decimals = random.nextInt(2);
      List<Arc> arcs =
          arcs(
              random,
              vertices,
              1 + random.nextInt(5 * vertices),
              _ -> BigDecimal.valueOf(random.nextInt(4), decimals));
      int avoided = random.nextInt(vertices - 1) + 1;
      Map<Integer, Label> expected = plain(arcs, 0, avoided);
      boolean isReversed = random.nextBoolean();
      Network network =
          Network.of(
                  graph(
                      vertices,
                      isReversed
                          ? arcs.stream()
                              .map(arc -> new Arc(arc.to(), arc.from(), arc.cost()))
                              .toList()
                          : arcs))
              .avoiding(avoided);
      network = isReversed ? network.reversed() : network;
      int target = random.nextInt(vertices);
      CostSearch<Integer> search = network.cheapest(0, target);

      assertThat(search.tree(Budget.unlimited()))
          .hasSameSizeAs(expected.keySet())
          .allSatisfy(visit -> {
            Label label = expected.get(visit.value().state());
            assertThat(visit.cost()).isEqualByComparingTo(label.cost());
            assertThat(visit.value().previous())
                .isEqualTo(
                    label.moves() == 0
                        ? Optional.empty()
                        : Optional.of(label.first().get(label.moves() - 1)));
          });
      assertThat(search.cost(Budget.unlimited()).isFound()).isEqualTo(expected.containsKey(target));
      Label label = expected.get(target);
      if (label != null) {
        Budget exact = Limits.NONE.withMaxCost(label.cost()).start();
        assertThat(search.cost(exact).orElseThrow()).isEqualByComparingTo(label.cost());
        assertThat(search.path(exact).orElseThrow().value().states()).isEqualTo(label.first());
        assertThat(search.count(Budget.unlimited()).orElseThrow().value())
            .isEqualTo(new RouteCount(label.moves(), label.routes()));
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"20000, 200000, 255", "60000, 140000, 100000", "20000, 150000, 1"})
  void distancesAgreeOnManyThreadsAndWithinABound(int vertices, int count, int usual) {
    Random random = new Random(usual);
    List<Arc> arcs =
        arcs(
            random,
            vertices,
            count,
            at -> BigDecimal.valueOf(random.nextInt(usual + 1) * (at % 9 == 0 ? 1_000_000L : 1)));
    arcs.add(new Arc(0, 1, BigDecimal.ONE));
    Map<Integer, BigDecimal> expected = new HashMap<>();
    plain(arcs, 0, 2).forEach((vertex, label) -> expected.put(vertex, label.cost()));
    CostSearch<Integer> search = Network.of(graph(vertices, arcs)).avoiding(2).cheapestFrom(0);
    List<BigDecimal> ascending = expected.values().stream().sorted().toList();

    for (BigDecimal bound :
        List.of(ascending.getLast(), ascending.get(ascending.size() / 2), ascending.get(5))) {
      expected.values().removeIf(cost -> cost.compareTo(bound) > 0);
      Map<Integer, BigDecimal> found =
          search.distances(Limits.NONE.withThreads(3).withMaxCost(bound).start()).toMap();
      assertThat(found.equals(expected)).as("the costs up to " + bound).isTrue();
      assertThat(List.copyOf(found.entrySet()))
          .isSortedAccordingTo(
              Map.Entry.<Integer, BigDecimal>comparingByValue()
                  .thenComparing(Map.Entry.comparingByKey()));
    }
  }

  /** With many arcs a vertex, the search holds arcs back behind a horizon. */
  @Test
  void distancesAgreeOnDenseGraphs() {
    Random random = new Random(2);
    for (int round = 0; round < 30; round++) {
      int vertices = round == 0 ? 5000 : 30 + random.nextInt(100);
      int spread = 1 << random.nextInt(12);
      int least = random.nextInt(3) * spread / 2;
      boolean hasOutliers = random.nextBoolean();
      List<Arc> arcs = new ArrayList<>();
      // Each part is dense, and leads to the next by a few arcs. The last is out of reach.
      int parts = 1 + random.nextInt(round == 0 ? 1 : 4);
      for (int part = 0; part < parts; part++) {
        int first = part * vertices;
        for (Arc arc :
            arcs(
                random,
                vertices,
                30 * vertices,
                at ->
                    BigDecimal.valueOf(
                        least
                            + random.nextInt(spread) * (hasOutliers && at % 7 == 0 ? 1000L : 1)))) {
          int shift = part + 2 < parts && random.nextInt(10 * vertices) == 0 ? vertices : 0;
          arcs.add(new Arc(first + arc.from(), first + arc.to() + shift, arc.cost()));
        }
      }
      arcs.add(new Arc(0, 1, BigDecimal.TEN));
      Map<Integer, BigDecimal> expected = new HashMap<>();
      plain(arcs, 0, 2).forEach((vertex, label) -> expected.put(vertex, label.cost()));
      CostSearch<Integer> search =
          Network.of(graph(parts * vertices, arcs)).avoiding(2).cheapestFrom(0);

      assertThat(search.distances(Limits.NONE.withThreads(3).start()).toMap()).isEqualTo(expected);
      BigDecimal bound = List.copyOf(expected.values()).get(random.nextInt(expected.size()));
      expected.values().removeIf(cost -> cost.compareTo(bound) > 0);
      assertThat(search.distances(Limits.NONE.withMaxCost(bound).start()).toMap())
          .isEqualTo(expected);
    }
  }

  @Test
  void aSumThatOverflowsIsALimitAndNoWrongAnswer() {
    GraphBuilder builder = GraphBuilder.directed().edge("x", "0");
    IntStream.range(0, 20).forEach(at -> builder.edge(at, at + 1, 1e18));
    Graph graph = builder.build();
    Network network = Network.of(graph);
    int start = graph.names().find("x");

    assertThat(
            network.cheapest(start, graph.names().find("3")).cost(Budget.unlimited()).orElseThrow())
        .hasToString("3000000000000000001");
    assertThatThrownBy(
            () -> network.cheapest(start, graph.names().find("20")).cost(Budget.unlimited()))
        .isInstanceOf(LimitException.class);
  }

  @Test
  void aSearchThatGivesUpSaysHowFarItGot() {
    GraphBuilder costed = GraphBuilder.directed();
    GraphBuilder plain = GraphBuilder.directed();
    for (int at = 0; at < 9000; at++) {
      costed.edge(at, at + 1, 0.5);
      plain.edge(at, at + 1);
    }
    Limits limits = Limits.NONE.withMaxStates(100);

    assertThatThrownBy(() -> Network.of(costed.build()).cheapest(0, 9000).cost(limits.start()))
        .isInstanceOfSatisfying(
            LimitException.class,
            limit -> assertThat(limit.reached().doubleValue()).isBetween(40.0, 4500.0));
    assertThatThrownBy(() -> Network.of(plain.build()).between(0, 9000).steps(limits.start()))
        .isInstanceOfSatisfying(
            LimitException.class,
            limit -> assertThat(limit.reached().intValue()).isBetween(80, 9000));
  }
}
