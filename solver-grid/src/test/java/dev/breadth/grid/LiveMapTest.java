package dev.breadth.grid;

import static org.assertj.core.api.Assertions.assertThat;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.budget.Limits;
import dev.breadth.domain.grid.Cell;
import dev.breadth.domain.grid.Grid;
import dev.breadth.domain.grid.MoveSet;
import dev.breadth.domain.grid.Mover;
import dev.breadth.domain.route.Route;
import dev.breadth.domain.route.Routes;
import java.math.BigDecimal;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class LiveMapTest {
  private static final int ROUNDS = Integer.getInteger("rounds", 1500) / 6;

  @Test
  void answersAsAPlainSearchOfTheChangedMap() {
    for (int seed = 0; seed < ROUNDS; seed++) {
      Random random = new Random(seed);
      PlainMap plain = RandomMaps.any(random, 7, /* mayBeEquipped= */ false);
      // A navigator may turn avoided cells into walls, which could then be opened.
      plain.avoided().clear();
      LiveMap map = LiveMap.of(RandomMaps.navigator(plain).build());
      for (int round = 0; round < 5; round++) {
        edit(random, plain, map, /* mayCost= */ seed % 3 == 0);
        List<Cell> ends = RandomMaps.cells(random, plain, 2);
        List<Cell> blockers =
            RandomMaps.cells(random, plain, RandomMaps.pick(random, List.of(0, 0, 2, 9)));
        String what = List.of(seed, plain, ends, blockers).toString();
        assertRouteAndRange(plain, map, ends.get(0), ends.get(1), blockers, what);
        assertFlow(plain, map, ends, blockers, what);
      }
    }
  }

  /** Only cells with no other meaning change, since one symbol cannot show two. */
  private static void edit(Random random, PlainMap plain, LiveMap map, boolean mayCost) {
    for (Cell cell : RandomMaps.cells(random, plain, 6)) {
      char[] row = plain.symbols()[cell.floor()][cell.row()];
      if (".#wf0123456789".indexOf(row[cell.column()]) >= 0) {
        int choice = random.nextInt(mayCost ? 4 : 2);
        int cost = random.nextInt(RandomMaps.COSTS.size());
        row[cell.column()] = choice < 2 ? ".#".charAt(choice) : (char) ('0' + cost);
        plain.costs().put((char) ('0' + cost), RandomMaps.COSTS.get(cost));
        map.setWall(cell, choice == 1);
        map.setCost(cell, choice < 2 ? 1 : RandomMaps.COSTS.get(cost));
      }
    }
  }

  private static void block(PlainMap plain, List<Cell> blockers, List<Cell> exempt) {
    plain.avoided().clear();
    blockers.stream()
        .filter(blocker -> exempt.stream().noneMatch(own -> plain.under(own).contains(blocker)))
        .forEach(plain.avoided()::add);
  }

  private static void assertRouteAndRange(
      PlainMap plain, LiveMap map, Cell start, Cell target, List<Cell> blockers, String what) {
    block(plain, blockers, List.of(start));
    GridSearch search = map.search(start, target, blockers);
    Optional<Route<Cell>> best =
        plain.bestWalk(List.of(start), Set.of(target)).map(PlainMap.Walk::route);
    assertThat(search.path(Budget.unlimited()).map(Optional::of).orElse(Optional.empty()))
        .as(what)
        .isEqualTo(best);
    assertThat(search.paths(1, Budget.unlimited()).map(Routes::routes).orElse(List.of()))
        .as(what)
        .isEqualTo(best.stream().toList());
    Collection<PlainMap.Walk> walks = plain.bestWalks(List.of(start)).values();
    assertThat(search.tree(Budget.unlimited())).as(what).hasSameSizeAs(walks);
    assertThat(
            map.range(start, blockers, Limits.NONE.withMaxCost(BigDecimal.valueOf(3)).start())
                .toMap()
                .keySet())
        .as(what)
        .containsExactlyInAnyOrderElementsOf(
            walks.stream()
                .filter(walk -> walk.price().value() <= 3)
                .map(walk -> walk.end().cell())
                .toList());
  }

  private static void assertFlow(
      PlainMap plain, LiveMap map, List<Cell> goals, List<Cell> blockers, String what) {
    block(plain, blockers, goals);
    FlowField flow = map.flowTo(goals, blockers, Budget.unlimited());
    List<Cell> cells = plain.cells();
    for (int number = 0; number < cells.size(); number += 3) {
      Cell cell = cells.get(number);
      boolean isBlocker = plain.under(cell).stream().anyMatch(plain.avoided()::contains);
      if (!isBlocker) {
        Optional<Cell> next =
            plain
                .bestWalk(List.of(cell), Set.copyOf(goals))
                .flatMap(walk -> walk.route().states().stream().skip(1).findFirst());
        assertThat(flow.next(cell)).as("%s at %s", what, cell).isEqualTo(next);
        assertThat(flow.next(number)).isEqualTo(next.map(cells::indexOf).orElse(FlowField.NO_STEP));
      }
    }
  }

  /**
   * Few dear cells and few walls leave wide stretches of equal cost, which the search takes on
   * trust.
   */
  @Test
  void longRoutesAndFlowsFollowTheTieOrder() {
    for (int seed = 0; seed < ROUNDS / 3; seed++) {
      Random random = new Random(seed);
      String symbols =
          ".".repeat(1 + random.nextInt(30))
              + "#".repeat(random.nextInt(4))
              + RandomMaps.pick(random, List.of("", "w", "wwff"));
      char[][] rows = new char[5 + random.nextInt(20)][5 + random.nextInt(20)];
      for (char[] row : rows) {
        IntStream.range(0, row.length)
            .forEach(column -> row[column] = symbols.charAt(random.nextInt(symbols.length())));
      }
      MoveSet moves =
          seed % 2 == 0 ? MoveSet.FOUR : RandomMaps.pick(random, List.of(MoveSet.values()));
      Map<Character, Double> costs =
          symbols.contains("w")
              ? Map.of('w', RandomMaps.pick(random, List.of(0.5, 2.0, 3.0)), 'f', 5.0)
              : Map.of();
      PlainMap plain =
          new PlainMap(
              new char[][][] {rows},
              Mover.PLAIN.withMoves(moves),
              costs,
              false,
              Set.of(),
              0,
              false);
      LiveMap map = LiveMap.of(RandomMaps.navigator(plain).build());
      Cell start = RandomMaps.cells(random, plain, 1).getFirst();
      Map<PlainMap.State, PlainMap.Walk> walks = plain.bestWalks(List.of(start));
      Limits limits = Limits.NONE.withMaxCost(BigDecimal.valueOf(seed % 3 == 0 ? 12 : 999));
      for (Cell target : RandomMaps.cells(random, plain, 60)) {
        Optional<Route<Cell>> best =
            Optional.ofNullable(walks.get(new PlainMap.State(target, false, 0)))
                .filter(
                    walk -> walk.price().value() <= limits.maxCost().orElseThrow().doubleValue())
                .map(PlainMap.Walk::route);
        assertThat(
                map.search(start, target)
                    .path(limits.start())
                    .map(Optional::of)
                    .orElse(Optional.empty()))
            .as("%s from %s to %s", plain, start, target)
            .isEqualTo(best);
        assertThat(map.flowTo(target, limits.start()).next(start))
            .as("%s from %s to %s", plain, start, target)
            .isEqualTo(best.flatMap(route -> route.states().stream().skip(1).findFirst()));
      }
    }
  }

  @Test
  void aBlockerHasAWayOutOfItsOwnCell() {
    List<Cell> units = List.of(new Cell(0, 0), new Cell(0, 1), new Cell(0, 3));
    FlowField flow =
        LiveMap.of(Grid.of("....", "...."))
            .flowTo(List.of(new Cell(0, 3)), units, Budget.unlimited());

    assertThat(units.stream().map(flow::next))
        .containsExactly(
            Optional.of(new Cell(1, 0)), Optional.of(new Cell(0, 2)), Optional.empty());
  }

  @Test
  void answersStayAsTheyWereAndSearchesFollowTheMap() {
    LiveMap map = LiveMap.of(Grid.of("...", "..."));
    GridSearch search = map.search(new Cell(0, 0), new Cell(0, 2));
    DistanceMap distances = search.distances(Budget.unlimited());
    FlowField flow = map.flowTo(new Cell(0, 2), Budget.unlimited());
    map.setWall(new Cell(0, 1), true);

    assertThat(distances.toMap()).hasSize(6).containsEntry(new Cell(0, 2), 2);
    assertThat(flow.next(new Cell(0, 0))).contains(new Cell(0, 1));
    assertThat(search.steps(Budget.unlimited()).orElseThrow()).isEqualTo(4);
    assertThat(search.layers(Budget.unlimited())).hasSize(5);
  }

  @ParameterizedTest
  @EnumSource(names = {"FOUR", "EIGHT", "HEX_ODD_R"})
  void aQuestionReachesFewCellsOfALargeMap(MoveSet moves) {
    Grid open = Grid.of(Collections.nCopies(1000, ".".repeat(1000)).toArray(new String[0]));
    LiveMap map = LiveMap.of(Navigator.on(open).mover(Mover.PLAIN.withMoves(moves)).build());
    Budget across = Budget.unlimited();
    assertThat(map.search(new Cell(3, 5), new Cell(990, 800)).path(across).isFound()).isTrue();
    assertThat(across.states()).isLessThan(4000);

    List<Cell> ring =
        IntStream.range(0, 9).mapToObj(at -> new Cell(499 + at / 3, 499 + at % 3)).toList();
    Budget shutIn = Budget.unlimited();
    assertThat(map.search(new Cell(500, 500), new Cell(420, 430), ring).path(shutIn).isFound())
        .isFalse();
    assertThat(shutIn.states()).isLessThan(30_000);
  }

  @Test
  void cellsHaveDistinctHashes() {
    assertThat(
            IntStream.range(0, 512 * 512)
                .map(at -> new Cell(at / 512, at % 512).hashCode())
                .distinct()
                .count())
        .isEqualTo(512 * 512);
  }

  @Test
  void aDearCellTakesRoomFromLongDecimals() {
    LiveMap map = LiveMap.of(Grid.of("...."));
    map.setCost(new Cell(0, 1), 0.1 + 0.2);
    map.setCost(new Cell(0, 2), 500);
    assertThat(costTo(map, 3)).isEqualByComparingTo("501.3");

    map.setCost(new Cell(0, 2), 1e12);
    map.setCost(new Cell(0, 1), 2);
    assertThat(costTo(map, 3)).isEqualByComparingTo("1000000000003");
  }

  @Test
  void nearlyAWallTakesNoDecimals() {
    LiveMap map = LiveMap.of(Grid.of("...."));
    map.setCost(new Cell(0, 1), 0.123456789012);
    map.setCost(new Cell(0, 3), 1e9);
    assertThat(costTo(map, 2)).isEqualByComparingTo("1.123456789012");
  }

  private static BigDecimal costTo(LiveMap map, int column) {
    return map.search(new Cell(0, 0), new Cell(0, column))
        .cheapest()
        .cost(Budget.unlimited())
        .orElseThrow();
  }
}
