package dev.breadth.cleaner;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.budget.Limits;
import dev.breadth.domain.cost.Costed;
import dev.breadth.domain.failure.LimitException;
import dev.breadth.domain.grid.Cell;
import dev.breadth.domain.grid.Diagonal;
import dev.breadth.domain.grid.Floor;
import dev.breadth.domain.grid.Grid;
import dev.breadth.domain.grid.Legend;
import dev.breadth.domain.grid.MoveSet;
import dev.breadth.domain.grid.Mover;
import dev.breadth.domain.grid.Terrain;
import dev.breadth.domain.route.NoRoute;
import dev.breadth.domain.route.Outcome;
import dev.breadth.domain.route.RouteCount;
import dev.breadth.domain.route.Views;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The cleaner with costs, passages, hexagons, floors and stops that are reached from beside. */
final class CheapestWalksTest {
  @Test
  void agreesWithThePlainSearchOnCostsCountsAndTies() {
    int solved = 0;
    for (int seed = 0; seed < 600; seed++) {
      Random random = new Random(seed);
      Chore chore = chore(random, 2 + random.nextInt(4), 2 + random.nextInt(5), random.nextInt(6));
      Cleaner cleaner = Cleaner.of(chore, Budget.unlimited());
      if (cleaner.cost().equals(Outcome.none(NoRoute.START_BLOCKED))) {
        continue;
      }
      List<Cell> stops =
          chore.stops().stream()
              .distinct()
              .filter(stop -> !chore.skipsUnreachable() || !cleaner.unreachable().contains(stop))
              .toList();
      for (Cell stop :
          PlainCheapestCleaner.search(chore, List.of()).isPresent()
              ? chore.stops()
              : List.<Cell>of()) {
        assertThat(cleaner.unreachable().contains(stop))
            .as("seed %d", seed)
            .isEqualTo(PlainCheapestCleaner.search(chore, List.of(stop)).isEmpty());
      }
      Optional<PlainCheapestCleaner.Walks> expected = PlainCheapestCleaner.search(chore, stops);
      assertThat(cleaner.count().map(Optional::of).orElse(Optional.empty()))
          .as("seed %d", seed)
          .isEqualTo(expected.map(walks -> new RouteCount(walks.first().length(), walks.count())));
      assertThat(cleaner.cost().map(Optional::of).orElse(Optional.empty()))
          .as("seed %d", seed)
          .isEqualTo(expected.map(walks -> chore.terrain().costUnit().toCost(walks.units())));
      if (expected.isPresent()) {
        solved++;
        Plan plan = cleaner.plan().orElseThrow();
        assertLegal(plan, chore, stops);
        assertThat(plan.steps()).isEqualTo(expected.get().first().length());
        if (chore.terrain().hasCosts()) {
          assertThat(plan.walk().route().states())
              .as("seed %d", seed)
              .isEqualTo(cellsOf(expected.get().first(), chore));
        }
      }
    }
    assertThat(solved).isGreaterThan(280);
  }

  /**
   * The table that counts walks is held to the plain search above, and shares no code with either
   * branch and cut.
   */
  @Test
  void provesWhatTheTableFindsForMoreStops() {
    int solved = 0;
    for (int seed = 0; seed < 40; seed++) {
      Random random = new Random(seed);
      Chore chore = chore(random, 12, 12, 14).skippingUnreachable();
      Cleaner cleaner = Cleaner.of(chore, Limits.NONE.withMaxStates(5_000_000).start());
      Outcome<Costed<RouteCount>> expected = cleaner.costedCount();
      assertThat(cleaner.cost()).as("seed %d", seed).isEqualTo(expected.map(Costed::cost));
      assertThat(cleaner.steps())
          .as("seed %d", seed)
          .isEqualTo(expected.map(count -> count.value().steps()));
      if (expected.map(_ -> true).orElse(false)) {
        solved++;
        assertLegal(
            cleaner.plan().orElseThrow(),
            chore,
            chore.stops().stream()
                .distinct()
                .filter(stop -> !cleaner.unreachable().contains(stop))
                .toList());
        assertCostBoundsTheWalk(chore, expected.orElseThrow().cost());
      }
    }
    assertThat(solved).isGreaterThan(20);
  }

  private static void assertCostBoundsTheWalk(Chore chore, BigDecimal cost) {
    BigDecimal little = new BigDecimal("0.001");
    assertThat(Cleaner.of(chore, Limits.NONE.withMaxCost(cost.add(little)).start()).cost())
        .isEqualTo(Outcome.found(cost));
    if (cost.compareTo(little) > 0) {
      assertThat(Cleaner.of(chore, Limits.NONE.withMaxCost(cost.subtract(little)).start()).steps())
          .isEqualTo(Outcome.none(NoRoute.NOT_WITHIN_COST));
    }
  }

  @Test
  void twoDeadEndsLeaveNoWalk() {
    for (int more : List.of(0, 14)) {
      Grid grid = Grid.of("*<o" + "*".repeat(more) + ">*");
      Legend legend = Legend.NONE.withOneWay();
      Chore chore =
          Chore.of(
              Terrain.of(grid, grid.floor(legend, Set.of()), Mover.PLAIN, legend),
              new Cell(0, 2),
              grid.cellsShowing("*"));
      assertThat(Cleaner.of(chore, Budget.unlimited()).steps())
          .isEqualTo(Outcome.none(NoRoute.UNREACHABLE));
    }
  }

  @Test
  void aSumThatIsTooLargeIsALimit() {
    for (int stops : List.of(3, 15)) {
      Grid grid = Grid.of("o" + "w*".repeat(stops));
      Legend legend = Legend.NONE.withCost("w", 2e18);
      Chore chore =
          Chore.of(
              Terrain.of(grid, grid.floor(legend, Set.of()), Mover.PLAIN, legend),
              new Cell(0, 0),
              grid.cellsShowing("*"));
      assertThatThrownBy(Cleaner.of(chore, Budget.unlimited())::cost)
          .isInstanceOf(LimitException.class)
          .hasMessageContaining("add up");
    }
  }

  @Test
  void provesAPickRoundOfThirtyItemsInFewSteps() {
    for (int seed = 0; seed < 5; seed++) {
      Chore chore = pickRound(new Random(seed), 30);
      Plan plan =
          Cleaner.of(chore, Limits.NONE.withMaxStates(2_000_000).start()).plan().orElseThrow();
      assertThat(plan.interruption()).isEmpty();
      assertLegal(plan, chore, chore.stops());
    }
  }

  @Test
  void aPickRoundThatIsCutShortHasAWalkAndABound() {
    Chore chore = pickRound(new Random(1), 30);
    Budget whole = Budget.unlimited();
    BigDecimal least = Cleaner.of(chore, whole).cost().orElseThrow();
    Plan plan =
        Cleaner.of(chore, Limits.NONE.withMaxStates(whole.states() - 20).start())
            .plan()
            .orElseThrow();
    assertThat(plan.interruption()).isPresent();
    assertThat(least).isBetween(plan.costBound(), plan.cost());
    assertThat(plan.costBound()).isPositive();
    assertLegal(plan, chore, chore.stops());
  }

  /** Twelve aisles that run up and down by turns, in two blocks. */
  private static Chore pickRound(Random random, int items) {
    String aisles = "#v##^#".repeat(6);
    String cross = ".".repeat(aisles.length());
    String block = cross + "\n" + (aisles + "\n").repeat(10);
    Grid grid = Grid.of((block + block + cross).split("\n", -1));
    List<Cell> shelves = new ArrayList<>(grid.cellsShowing("#"));
    Collections.shuffle(shelves, random);
    Legend legend = Legend.NONE.withOneWay();
    Terrain terrain = Terrain.of(grid, grid.floor(legend, Set.of()), Mover.PLAIN, legend);
    return Chore.of(terrain, new Cell(0, 0), shelves.subList(0, items))
        .withEnding(new Ending.AtStart())
        .fromBeside();
  }

  private static List<Cell> cellsOf(String moves, Chore chore) {
    Floor floor = chore.terrain().base();
    List<Cell> cells = new ArrayList<>(List.of(chore.start()));
    moves
        .chars()
        .forEach(move ->
            cells.add(floor.cell(chore.terrain().step(floor.index(cells.getLast()), move))));
    return cells;
  }

  private static void assertLegal(Plan plan, Chore chore, List<Cell> stops) {
    Terrain terrain = chore.terrain();
    Walk walk = plan.walk();
    List<Integer> positions = Views.map(walk.route().states(), terrain.base()::index);
    long units = 0;
    for (int step = 0; step < walk.route().steps(); step++) {
      int from = positions.get(step);
      int to = positions.get(step + 1);
      String label = walk.route().moves().get(step);
      int move =
          IntStream.range(0, terrain.moveCount(from))
              .filter(number ->
                  terrain.step(from, number) == to
                      && terrain.move(from, number).label().equals(label))
              .findFirst()
              .orElseThrow();
      units += terrain.cost(from, move, to);
    }
    assertThat(walk.route().states().getFirst()).isEqualTo(chore.start());
    assertThat(walk.route().steps()).isEqualTo(plan.steps());
    assertThat(terrain.costUnit().toCost(units)).isEqualTo(plan.cost());
    assertThat(PlainCheapestCleaner.mayEndAt(chore, positions.getLast())).isTrue();
    assertThat(walk.visits()).containsExactlyInAnyOrderElementsOf(stops);
    stops.forEach(stop ->
        assertThat(positions).containsAnyElementsOf(PlainCheapestCleaner.reaching(chore, stop)));
  }

  private static Chore chore(Random random, int rows, int columns, int stops) {
    Legend legend = Legend.NONE;
    String symbols = "..........#";
    if (random.nextInt(3) > 0) {
      double[] costs = {0, 2, 3, 0.1, 2.5, Math.PI};
      legend =
          legend
              .withCost("a", costs[random.nextInt(3)])
              .withCost("b", costs[random.nextInt(costs.length)]);
      symbols += "aabb";
    }
    if (random.nextInt(3) == 0) {
      legend = legend.withOneWay();
      symbols += random.nextBoolean() ? "^v<>" : "^v<>v>##";
    }
    if (random.nextInt(5) == 0) {
      legend = legend.withPortal("P");
      symbols += "P";
    }
    int floors = random.nextInt(6) == 0 ? 2 : 1;
    String shown = symbols;
    String[] text = new String[floors * rows];
    Arrays.setAll(
        text,
        _ ->
            random
                .ints(columns, 0, shown.length())
                .mapToObj(at -> shown.substring(at, at + 1))
                .collect(joining()));
    Grid grid = floors == 1 ? Grid.of(text) : Grid.of(text).inFloors(floors);
    Terrain terrain = Terrain.of(grid, grid.floor(legend, Set.of()), mover(random), legend);
    Supplier<Cell> anyCell =
        () -> new Cell(random.nextInt(floors), random.nextInt(rows), random.nextInt(columns));
    List<Ending> endings =
        List.of(new Ending.Anywhere(), new Ending.AtStart(), new Ending.At(anyCell.get()));
    return new Chore(
        terrain,
        anyCell.get(),
        Stream.generate(anyCell).limit(stops).toList(),
        endings.get(random.nextInt(3)),
        random.nextInt(4) > 0,
        random.nextInt(3) == 0);
  }

  private static Mover mover(Random random) {
    return switch (random.nextInt(8)) {
      case 0, 1 -> Mover.PLAIN.withDiagonal(Diagonal.ROOT_TWO);
      case 2 ->
          Mover.PLAIN.withDiagonal(Diagonal.times(random.nextBoolean() ? 1.5 : 1.41421356237));
      case 3 ->
          Mover.PLAIN.withMoves(
              List.of(MoveSet.values()).get(random.nextInt(MoveSet.values().length)));
      case 4 -> Mover.PLAIN.withSize(1 + random.nextInt(2));
      default -> Mover.PLAIN;
    };
  }
}
