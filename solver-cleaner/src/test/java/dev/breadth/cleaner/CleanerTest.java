package dev.breadth.cleaner;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.budget.Limits;
import dev.breadth.domain.failure.LimitException;
import dev.breadth.domain.grid.Cell;
import dev.breadth.domain.grid.Corners;
import dev.breadth.domain.grid.Floor;
import dev.breadth.domain.grid.Grid;
import dev.breadth.domain.grid.Move;
import dev.breadth.domain.grid.MoveSet;
import dev.breadth.domain.grid.Mover;
import dev.breadth.domain.grid.Terrain;
import dev.breadth.domain.route.NoRoute;
import dev.breadth.domain.route.Outcome;
import dev.breadth.domain.route.RouteCount;
import dev.breadth.domain.route.Views;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CleanerTest {
  @Test
  void agreesWithThePlainSearchForEveryMoverAndEnding() {
    for (int seed = 0; seed < 1200; seed++) {
      Random random = new Random(seed);
      Mover mover =
          seed % 2 == 0
              ? Mover.PLAIN
              : new Mover(
                  List.of(MoveSet.values()).get(random.nextInt(3)),
                  List.of(Corners.values()).get(random.nextInt(3)),
                  random.nextInt(6) == 0 ? 2 : 1,
                  /* wraps= */ random.nextInt(6) == 0);
      Floor floor = floor(1 + random.nextInt(7), 1 + random.nextInt(8), random);

      assertAgrees(chore(floor, mover, random.nextInt(7), random), seed);
    }
  }

  @Test
  void agreesWithThePlainSearchAtEveryWidthAndHeight() {
    for (int side = 1; side < 140; side++) {
      Random random = new Random(side);
      int other = 2 + random.nextInt(8);

      assertAgrees(chore(floor(other, side, random), Mover.PLAIN, 3, random), side);
      assertAgrees(chore(floor(side, other, random), Mover.PLAIN, 3, random), side);
    }
  }

  @Test
  void agreesWithThePlainSearchOnNearlyAllDirt() {
    for (int seed = 0; seed < 20; seed++) {
      Random random = new Random(seed);

      assertAgrees(chore(floor(4, 4, random), Mover.PLAIN, 60, random), seed);
    }
  }

  @Test
  void followsAWindingCorridorOfAnyLength() {
    String[] rows = new String[63];
    Arrays.setAll(
        rows,
        row ->
            row % 2 == 0
                ? ".".repeat(62)
                : row % 4 == 1 ? "x".repeat(61) + "." : "." + "x".repeat(61));
    Terrain terrain = Terrain.of(Grid.of(rows).floor(), Mover.PLAIN);

    assertAgrees(Chore.of(terrain, new Cell(0, 0), List.of(new Cell(62, 0))), 0);
  }

  @Test
  void countsPastTheRangeOfALong() {
    Chore chore =
        Chore.of(openFloor(70), new Cell(0, 0), List.of(new Cell(69, 69), new Cell(3, 3)));

    RouteCount count = Cleaner.of(chore, Budget.unlimited()).count().orElseThrow();

    assertThat(count.count().bitLength()).isGreaterThan(Long.SIZE);
    assertThat(PlainCleaner.count(chore)).contains(count);
  }

  @Test
  void givesTheSameWalkOnAnyNumberOfThreads() {
    Chore chore = largeChore();

    Walk alone = Cleaner.of(chore, Limits.NONE.withThreads(1).start()).path().orElseThrow();

    assertLegal(alone, chore);
    assertThat(Cleaner.of(chore, Limits.NONE.withThreads(4).start()).path().orElseThrow())
        .isEqualTo(alone);
  }

  @Test
  void hasAWalkAndABoundBeforeAllLegsAreMeasured() {
    Chore chore = largeChore();
    Budget whole = Limits.NONE.withThreads(1).start();
    long least = Cleaner.of(chore, whole).steps().orElseThrow();

    Plan plan =
        Cleaner.of(chore, Limits.NONE.withMaxStates(whole.states() / 2).start())
            .plan()
            .orElseThrow();

    assertThat(plan.interruption()).isPresent();
    assertThat(least).isStrictlyBetween(plan.lowerBound(), plan.steps());
    assertThat(plan.walk().route().steps()).isEqualTo(plan.steps());
    assertLegal(plan.walk(), chore);
  }

  @Test
  void stepsNeverPassOffAnUnprovedWalk() {
    Chore chore = largeChore();
    Budget whole = Budget.unlimited();
    Cleaner.of(chore, whole).steps();

    Cleaner cleaner = Cleaner.of(chore, Limits.NONE.withMaxStates(whole.states() - 1).start());

    assertThatThrownBy(cleaner::steps).isInstanceOf(LimitException.class);
  }

  private static Chore largeChore() {
    Random random = new Random(5);
    return Chore.of(
            openFloor(200),
            new Cell(0, 0),
            Stream.generate(() -> new Cell(random.nextInt(200), random.nextInt(200)))
                .limit(50)
                .toList())
        .withEnding(new Ending.At(new Cell(7, 7)));
  }

  private static Terrain openFloor(int side) {
    String[] rows = new String[side];
    Arrays.fill(rows, ".".repeat(side));
    return Terrain.of(Grid.of(rows).floor(), Mover.PLAIN);
  }

  private static void assertAgrees(Chore chore, int seed) {
    Cleaner cleaner = Cleaner.of(chore, Budget.unlimited());
    Terrain terrain = chore.terrain();
    if (!terrain.canStand(terrain.base().index(chore.start()))) {
      assertThat(cleaner.steps()).isEqualTo(Outcome.none(NoRoute.START_BLOCKED));
      return;
    }
    Optional<RouteCount> expected = PlainCleaner.count(chore);
    assertThat(cleaner.count().map(Optional::of).orElse(Optional.empty()))
        .as("seed %d", seed)
        .isEqualTo(expected);
    assertThat(cleaner.steps().orElse(-1L))
        .as("seed %d", seed)
        .isEqualTo(expected.map(RouteCount::steps).orElse(-1L));
    if (!cleaner.steps().equals(Outcome.none(NoRoute.TARGET_BLOCKED))) {
      assertThat(cleaner.unreachable()).isEqualTo(PlainCleaner.unreachable(chore));
    }
    if (expected.isPresent()) {
      Walk walk = cleaner.path().orElseThrow();
      assertThat(walk.route().steps()).isEqualTo(expected.get().steps());
      assertLegal(walk, chore);
      assertDepthBoundsTheWholeWalk(chore, expected.get());
    }
  }

  private static void assertDepthBoundsTheWholeWalk(Chore chore, RouteCount best) {
    for (long depth : List.of(best.steps() / 3, Math.max(0, best.steps() - 1), best.steps())) {
      Cleaner cleaner = Cleaner.of(chore, Limits.NONE.withMaxDepth(depth).start());
      Outcome<RouteCount> expected =
          depth < best.steps() ? Outcome.none(NoRoute.NOT_WITHIN_DEPTH) : Outcome.found(best);
      assertThat(cleaner.count()).isEqualTo(expected);
      assertThat(cleaner.steps()).isEqualTo(expected.map(RouteCount::steps));
    }
  }

  private static void assertLegal(Walk walk, Chore chore) {
    Terrain terrain = chore.terrain();
    List<String> labels = Views.map(terrain.mover().moves().moves(), Move::label);
    List<Cell> cells = new ArrayList<>(List.of(chore.start()));
    int at = terrain.base().index(chore.start());
    for (String label : walk.route().moves()) {
      at = terrain.step(at, labels.indexOf(label));
      cells.add(terrain.base().cell(at));
    }
    Set<Cell> reachable = new HashSet<>(chore.stops());
    PlainCleaner.unreachable(chore).forEach(reachable::remove);
    assertThat(walk.route().states()).isEqualTo(cells);
    assertThat(PlainCleaner.mayEndOn(chore, terrain.base().cell(at))).isTrue();
    assertThat(walk.visits())
        .hasSameSizeAs(reachable)
        .isEqualTo(cells.stream().filter(reachable::contains).distinct().toList());
  }

  private static Floor floor(int rows, int columns, Random random) {
    int wallPercent = random.nextInt(25);
    String[] text = new String[rows];
    Arrays.setAll(
        text,
        _ ->
            Stream.generate(() -> random.nextInt(100) < wallPercent ? "x" : ".")
                .limit(columns)
                .collect(joining()));
    return Grid.of(text).floor();
  }

  /** Its cells may repeat, and may be walls. */
  private static Chore chore(Floor floor, Mover mover, int stops, Random random) {
    Supplier<Cell> anyCell =
        () -> new Cell(random.nextInt(floor.rows()), random.nextInt(floor.columns()));
    List<Ending> endings =
        List.of(new Ending.Anywhere(), new Ending.AtStart(), new Ending.At(anyCell.get()));
    Chore chore =
        Chore.of(
                Terrain.of(
                    floor, mover, random.nextInt(5) == 0 ? List.of(anyCell.get()) : List.of()),
                anyCell.get(),
                Stream.generate(anyCell).limit(stops).toList())
            .withEnding(endings.get(random.nextInt(3)));
    return random.nextInt(4) > 0 ? chore.skippingUnreachable() : chore;
  }
}
