package dev.breadth.domain.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.budget.Limits;
import dev.breadth.domain.cost.CostSearch;
import dev.breadth.domain.cost.Costed;
import dev.breadth.domain.failure.FaultException;
import dev.breadth.domain.failure.LimitException;
import dev.breadth.domain.route.NoRoute;
import dev.breadth.domain.route.Outcome;
import dev.breadth.domain.route.Route;
import dev.breadth.domain.route.Visit;
import dev.breadth.domain.rules.CostedMoveException;
import dev.breadth.domain.rules.Moves;
import dev.breadth.domain.rules.PackedMoves;
import dev.breadth.domain.rules.PackedRules;
import dev.breadth.domain.rules.Rules;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the cheapest-first search to a listing of every route that visits no state twice. */
final class CheapestSearchTest {
  private static final String[] COSTS = {"0", "0", "1", "1", "2", "0.1", "0.2", "0.3", "0.15"};

  private record Arc(int to, BigDecimal cost) {}

  private record Walk(List<Integer> states, List<String> moves, BigDecimal cost) {}

  private record Space(List<List<Arc>> arcs, List<Integer> starts, Set<Integer> goals)
      implements Rules<Integer> {
    static Space random(Random random) {
      int size = 2 + random.nextInt(6);
      List<List<Arc>> arcs = new ArrayList<>();
      for (int from = 0; from < size; from++) {
        arcs.add(
            random
                .ints(random.nextInt(4), 0, size)
                .mapToObj(to -> new Arc(to, new BigDecimal(COSTS[random.nextInt(COSTS.length)])))
                .toList());
      }
      return new Space(
          arcs,
          random.ints(1 + random.nextInt(2), 0, size).distinct().boxed().toList(),
          random.ints(2, 0, size).boxed().collect(Collectors.toSet()));
    }

    @Override
    public void moves(Integer from, Moves<Integer> moves) {
      for (int at = 0; at < arcs.get(from).size(); at++) {
        Arc arc = arcs.get(from).get(at);
        if (arc.cost().compareTo(BigDecimal.ONE) == 0) {
          moves.add("m" + at, arc.to());
        } else if (arc.cost().scale() == 0) {
          moves.add("m" + at, arc.to(), arc.cost().longValue());
        } else {
          moves.add("m" + at, arc.to(), arc.cost().doubleValue());
        }
      }
    }

    @Override
    public boolean isGoal(Integer state) {
      return goals.contains(state);
    }

    /** The best walks to the wanted states, in tie order. */
    List<Walk> best(Set<Integer> wanted) {
      List<Walk> all = new ArrayList<>();
      starts.forEach(start -> extend(new Walk(List.of(start), List.of(), BigDecimal.ZERO), all));
      all.removeIf(walk -> !wanted.contains(walk.states().get(walk.moves().size())));
      Comparator<Walk> order =
          Comparator.comparing(Walk::cost).thenComparingInt(walk -> walk.moves().size());
      return all.stream()
          .filter(walk -> order.compare(walk, Collections.min(all, order)) == 0)
          .toList();
    }

    private void extend(Walk walk, List<Walk> all) {
      all.add(walk);
      List<Arc> onward = arcs.get(walk.states().get(walk.moves().size()));
      for (int at = 0; at < onward.size(); at++) {
        if (!walk.states().contains(onward.get(at).to())) {
          extend(
              new Walk(
                  plus(walk.states(), onward.get(at).to()),
                  plus(walk.moves(), "m" + at),
                  walk.cost().add(onward.get(at).cost())),
              all);
        }
      }
    }

    private static <T> List<T> plus(List<T> list, T item) {
      return Stream.concat(list.stream(), Stream.of(item)).toList();
    }
  }

  @Test
  void routesAndCountsAreThoseOfTheListing() {
    Random random = new Random(1);
    for (int round = 0; round < 3000; round++) {
      Space space = Space.random(random);
      CostSearch<Integer> search = Search.cheapest(space);
      List<Walk> best = space.best(space.goals());
      if (best.isEmpty()) {
        assertThat(search.path(Budget.unlimited())).isEqualTo(Outcome.none(NoRoute.UNREACHABLE));
        continue;
      }
      List<Route<Integer>> routes =
          best.stream().map(walk -> new Route<>(walk.states(), walk.moves())).toList();
      BigDecimal cost = best.getFirst().cost();
      assertThat(search.cost(Limits.NONE.withMaxCost(cost).start()).orElseThrow())
          .isEqualByComparingTo(cost);
      assertThat(search.path(Budget.unlimited()).orElseThrow().value())
          .isEqualTo(routes.getFirst());
      assertThat(search.paths(999, Budget.unlimited()).orElseThrow().value().routes())
          .isEqualTo(routes);
      assertThat(search.count(Budget.unlimited()).orElseThrow().value().count())
          .isEqualTo(routes.size());
      if (cost.signum() > 0) {
        assertThat(
                search.cost(
                    Limits.NONE.withMaxCost(cost.subtract(new BigDecimal("0.001"))).start()))
            .isEqualTo(Outcome.none(NoRoute.NOT_WITHIN_COST));
      }
      assertThat(search.hasRounded()).isFalse();
    }
  }

  @Test
  void distancesAndTheTreeAreThoseOfTheListing() {
    Random random = new Random(2);
    for (int round = 0; round < 1000; round++) {
      Space space = Space.random(random);
      Map<Integer, BigDecimal> costs = Search.cheapest(space).distances(Budget.unlimited()).toMap();
      List<Costed<Visit<Integer>>> tree = Search.cheapest(space).tree(Budget.unlimited());
      assertThat(List.copyOf(costs.values()))
          .isSorted()
          .isEqualTo(tree.stream().map(Costed::cost).toList());
      assertThat(costs)
          .hasSize(
              (int)
                  IntStream.range(0, space.arcs().size())
                      .filter(state -> !space.best(Set.of(state)).isEmpty())
                      .count());
      for (Costed<Visit<Integer>> visit : tree) {
        Walk first = space.best(Set.of(visit.value().state())).getFirst();
        int steps = first.moves().size();
        assertThat(costs.get(visit.value().state())).isEqualByComparingTo(first.cost());
        assertThat(visit.value())
            .isEqualTo(
                new Visit<>(
                    first.states().get(steps),
                    steps,
                    first.states().getFirst(),
                    steps == 0 ? Optional.empty() : Optional.of(first.states().get(steps - 1))));
      }
    }
  }

  private static CostSearch<Integer> chain(int length, double cost) {
    return Search.cheapest(
        Rules.of(0, (at, moves) -> moves.add("on", at + 1, cost), at -> at == length));
  }

  @Test
  void endlessFreeMovesDoNotHideAGoal() {
    assertThat(chain(50, 0).path(Budget.unlimited()).orElseThrow().value().steps()).isEqualTo(50);
  }

  @Test
  void aCostWithTooManyDigitsIsRoundedAndSaysSo() {
    CostSearch<Integer> thirds = chain(3, 1.0 / 3);
    assertThat(thirds.cost(Budget.unlimited()).orElseThrow())
        .isEqualByComparingTo("0.999999999999");
    assertThat(thirds.hasRounded()).isTrue();
  }

  @Test
  void decimalsGiveWayToALargeSum() {
    CostSearch<Integer> search =
        Search.cheapest(
            Rules.of(
                0, (at, moves) -> moves.add("on", at + 1, at == 0 ? 1e-9 : 1e12), at -> at == 9));
    assertThat(search.cost(Budget.unlimited()).orElseThrow()).isEqualByComparingTo("8e12");
    assertThat(search.hasRounded()).isTrue();
  }

  @Test
  void aSumThatOverflowsIsALimit() {
    assertThat(chain(4, 1e18).cost(Budget.unlimited()).orElseThrow()).isEqualByComparingTo("4e18");
    assertThatThrownBy(() -> chain(20, 1e18).cost(Budget.unlimited()))
        .isInstanceOf(LimitException.class);
  }

  @Test
  void aNegativeCostIsAFault() {
    assertThatThrownBy(() -> chain(1, -1).cost(Budget.unlimited()))
        .isInstanceOf(FaultException.class);
  }

  @Test
  void aSearchByMovesNoticesACostInTheRestOfItsLastLayer() {
    Rules<String> rules =
        Rules.of(
            "s",
            (at, moves) -> {
              switch (at) {
                case "s" -> {
                  moves.add("", "a");
                  moves.add("", "b");
                }
                case "a" -> moves.add("", "t");
                default -> moves.add("", "t", 0);
              }
            },
            "t"::equals);
    assertThatThrownBy(() -> Search.of(rules).path(Budget.unlimited()))
        .isInstanceOf(CostedMoveException.class);
  }

  /** The search begins again with an array, once it has met a share of the states. */
  @Test
  void beginningAgainCountsNoStateTwice() {
    int states = 50_000;
    PackedRules row =
        new PackedRules() {
          @Override
          public List<Long> starts() {
            return List.of(0L);
          }

          @Override
          public void packedMoves(long from, PackedMoves moves) {
            moves.add("next", (from + 1) % states, 2L);
          }

          @Override
          public boolean isPackedGoal(long state) {
            return false;
          }

          @Override
          public OptionalLong stateBound() {
            return OptionalLong.of(states);
          }
        };
    Budget budget = Budget.unlimited();

    assertThat(Search.cheapest(row).distances(budget).unitsOf(states - 1L))
        .hasValue(2 * (states - 1L));
    assertThat(budget.states()).isEqualTo(states);
  }
}
