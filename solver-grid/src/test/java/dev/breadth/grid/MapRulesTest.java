package dev.breadth.grid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.budget.Limits;
import dev.breadth.domain.failure.LimitException;
import dev.breadth.domain.grid.Cell;
import dev.breadth.domain.grid.Grid;
import dev.breadth.domain.grid.GridBuilder;
import dev.breadth.domain.grid.Legend;
import dev.breadth.domain.grid.Mover;
import dev.breadth.domain.grid.Symbol;
import dev.breadth.domain.route.NoRoute;
import dev.breadth.domain.route.Outcome;
import dev.breadth.domain.route.Route;
import dev.breadth.domain.route.Visit;
import java.math.BigDecimal;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;

/** Tries costs, hexagons, floors, portals, arrows and radii together against {@link PlainMap}. */
class MapRulesTest {
  private static final int ROUNDS = Integer.getInteger("rounds", 1500);
  private static final Offset<Double> DIGITS = Offset.offset(1e-7);

  @Test
  void routesAreThoseOfThePlainSearch() {
    int found = 0;
    for (int seed = 0; seed < ROUNDS; seed++) {
      Random random = new Random(seed);
      PlainMap map = RandomMaps.any(random, 6, /* mayBeEquipped= */ true);
      List<Cell> starts = RandomMaps.cells(random, map, RandomMaps.pick(random, List.of(1, 1, 3)));
      List<Cell> targets =
          RandomMaps.cells(random, map, RandomMaps.pick(random, List.of(1, 1, 3, 12)));
      boolean isBeside = random.nextInt(5) == 0;
      Set<Cell> goals = isBeside ? map.beside(targets) : Set.copyOf(targets);
      Navigator.Builder builder = RandomMaps.navigator(map);
      GridSearch search = (isBeside ? builder.beside() : builder).build().search(starts, targets);
      Limits limits =
          random.nextInt(5) == 0 ? Limits.NONE.withMaxCost(new BigDecimal("3.3")) : Limits.NONE;
      Optional<PlainMap.Walk> best =
          map.bestWalk(starts, goals).filter(walk -> isWithin(walk, limits));
      String what = List.of(seed, map, starts, targets, isBeside, limits).toString();

      assertThat(search.path(limits.start()).map(Optional::of).orElse(Optional.empty()))
          .as(what)
          .isEqualTo(best.map(PlainMap.Walk::route));
      assertThat(search.count(limits.start()).isFound()).as(what).isEqualTo(best.isPresent());
      if (best.isPresent()) {
        assertThat(search.cheapest().cost(limits.start()).orElseThrow().doubleValue())
            .as(what)
            .isCloseTo(best.get().price().value(), DIGITS);
        assertRoutes(search, limits.start(), map.bestRoutes(starts, goals, best.get()), what);
        found++;
      }
    }
    assertThat(found).isBetween(ROUNDS / 3, ROUNDS * 9 / 10);
  }

  private static boolean isWithin(PlainMap.Walk walk, Limits limits) {
    return walk.price().value()
        <= limits.maxCost().map(BigDecimal::doubleValue).orElse(Double.MAX_VALUE);
  }

  private static void assertRoutes(
      GridSearch search, Budget budget, List<Route<Cell>> routes, String what) {
    assertThat(search.steps(budget).orElseThrow()).as(what).isEqualTo(routes.getFirst().steps());
    assertThat(search.count(budget).orElseThrow().count()).as(what).isEqualTo(routes.size());
    assertThat(search.paths(3, budget).orElseThrow().routes())
        .as(what)
        .isEqualTo(routes.stream().limit(3).toList());
    long fewest = routes.stream().mapToLong(MapRulesTest::turns).min().orElseThrow();
    List<Route<Cell>> straight = routes.stream().filter(route -> turns(route) == fewest).toList();
    Straightest straightest = search.straightest(budget).orElseThrow();
    assertThat(straightest.path(budget)).as(what).isEqualTo(straight.getFirst());
    assertThat(straightest.count(budget).count()).as(what).isEqualTo(straight.size());
  }

  private static long turns(Route<Cell> route) {
    List<String> moves = route.moves();
    return IntStream.range(1, moves.size())
        .filter(at -> !moves.get(at).equals(moves.get(at - 1)))
        .count();
  }

  @Test
  void costsAndTreesAreThoseOfThePlainSearch() {
    for (int seed = 0; seed < ROUNDS / 5; seed++) {
      Random random = new Random(seed);
      PlainMap map = RandomMaps.any(random, 12, /* mayBeEquipped= */ false);
      List<Cell> starts = RandomMaps.cells(random, map, 1 + random.nextInt(3));
      Limits limits = seed % 3 == 0 ? Limits.NONE.withMaxCost(new BigDecimal("4.5")) : Limits.NONE;
      List<PlainMap.Walk> walks =
          map.bestWalks(starts).values().stream().filter(walk -> isWithin(walk, limits)).toList();
      GridSearch search = RandomMaps.navigator(map).build().search(starts, List.of());
      Map<Cell, BigDecimal> costs = search.cheapest().distances(limits.start()).toMap();

      assertThat(costs).as("%s", map).hasSameSizeAs(walks);
      assertThat(List.copyOf(costs.values())).isSorted();
      assertThat(walks)
          .as("%s", map)
          .allMatch(walk ->
              Math.abs(
                      costs.getOrDefault(walk.end().cell(), BigDecimal.TEN.negate()).doubleValue()
                          - walk.price().value())
                  < DIGITS.value);
      assertThat(search.tree(limits.start()))
          .as("%s", map)
          .containsExactlyInAnyOrderElementsOf(walks.stream().map(MapRulesTest::visit).toList());
    }
  }

  private static Visit<Cell> visit(PlainMap.Walk walk) {
    List<Cell> cells = walk.route().states();
    int depth = walk.moves().size();
    return new Visit<>(
        cells.get(depth),
        depth,
        cells.getFirst(),
        depth == 0 ? Optional.empty() : Optional.of(cells.get(depth - 1)));
  }

  @Test
  void longRoutesFollowTheTieOrder() {
    for (int seed = 0; seed < ROUNDS / 25; seed++) {
      Random random = new Random(seed);
      PlainMap map = RandomMaps.any(random, 45, /* mayBeEquipped= */ false);
      List<Cell> starts = RandomMaps.cells(random, map, 1);
      assertFirstRoutes(map, starts, RandomMaps.cells(random, map, 30));
    }
  }

  /** Rows of several machine words, with walls from none to nearly too many. */
  @Test
  void wideMapsFollowTheTieOrder() {
    for (int seed = 0; seed < 24; seed++) {
      Random random = new Random(seed);
      char[][] rows = new char[4 + random.nextInt(12)][124 + random.nextInt(8) + 64 * (seed % 2)];
      double walls = seed % 8 * 0.045;
      for (char[] row : rows) {
        IntStream.range(0, row.length)
            .forEach(column -> row[column] = random.nextDouble() < walls ? '#' : '.');
      }
      PlainMap map =
          new PlainMap(
              new char[][][] {rows}, Mover.PLAIN, Map.of(), false, new HashSet<>(), 0, false);
      map.avoided().addAll(RandomMaps.cells(random, map, seed % 3 * 5));
      List<Cell> starts =
          List.of(
              new Cell(
                  random.nextInt(rows.length),
                  RandomMaps.pick(random, List.of(0, 62, 63, 90, 123))));
      assertFirstRoutes(map, starts, RandomMaps.cells(random, map, 150));
    }
  }

  private static void assertFirstRoutes(PlainMap map, List<Cell> starts, List<Cell> targets) {
    Map<PlainMap.State, PlainMap.Walk> walks = map.bestWalks(starts);
    Navigator navigator = RandomMaps.navigator(map).build();
    for (Cell target : targets) {
      assertThat(
              navigator
                  .search(starts.getFirst(), target)
                  .path(Budget.unlimited())
                  .map(Optional::of)
                  .orElse(Optional.empty()))
          .as("%s from %s to %s", map, starts, target)
          .isEqualTo(
              Optional.ofNullable(walks.get(new PlainMap.State(target, false, 0)))
                  .map(PlainMap.Walk::route));
    }
  }

  @Test
  void aSumThatIsTooLargeIsNoAnswer() {
    Navigator navigator =
        Navigator.on(Grid.of(".ww.", "##.#")).legend(Legend.NONE.withCost("w", 4e18)).build();
    GridSearch search = navigator.search(new Cell(0, 0), new Cell(0, 3));

    assertThatThrownBy(() -> search.path(Budget.unlimited())).isInstanceOf(LimitException.class);
    assertThatThrownBy(() -> search.cheapest().distances(Budget.unlimited()))
        .isInstanceOf(LimitException.class);
    assertThat(search.path(Limits.NONE.withMaxCost(BigDecimal.TEN).start()))
        .isEqualTo(Outcome.none(NoRoute.NOT_WITHIN_COST));
  }

  @Test
  void aNumberThatIsNoCostDoesNotPassForFloor() {
    GridBuilder cells = new GridBuilder(Symbol::typed);
    cells.addRow(List.of("2", "-1", "inf"));
    Grid grid = cells.build(/* isTyped= */ true);
    Navigator.Builder builder = Navigator.on(grid).legend(Legend.NONE.withNumbersAsCosts());

    assertThatThrownBy(() -> builder.floor(grid.floorWithout("inf")).build())
        .hasMessageContaining("'-1' is no cost");
    assertThatThrownBy(() -> builder.floor(grid.floorWithout("-1")).build())
        .hasMessageContaining("'inf' is no cost");
  }
}
