package dev.breadth.grid.index;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.budget.Limits;
import dev.breadth.domain.failure.LimitException;
import dev.breadth.domain.grid.Floor;
import dev.breadth.domain.grid.Grid;
import dev.breadth.domain.rules.CostUnit;
import dev.breadth.kernel.hierarchy.Hierarchy;
import dev.breadth.kernel.parallel.Team;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class PairIndexTest {
  private static final int[] SIDES = {1, 2, 3, 7, 20, 33, 61, 62, 63, 64, 65, 126, 127};

  private static final MoveCosts FOUR = new MoveCosts(false, 1, 2);
  private static final MoveCosts EIGHT = new MoveCosts(true, 1, 1);

  static List<MoveCosts> moveCosts() {
    CostUnit exact = new CostUnit(0, true);
    return List.of(
        FOUR,
        EIGHT,
        new MoveCosts(true, exact.one(), exact.ofRootTwoTimes(BigDecimal.ONE)),
        new MoveCosts(true, 2, 3),
        new MoveCosts(true, 1, 2));
  }

  @ParameterizedTest
  @MethodSource("moveCosts")
  void agreesWithPlainSearchOnSmallMaps(MoveCosts costs) {
    for (int seed = 0; seed < 250; seed++) {
      Random random = new Random(seed);
      int rows = SIDES[random.nextInt(SIDES.length)];
      int columns = SIDES[random.nextInt(SIDES.length)];
      Floor floor =
          switch (seed % 5) {
            case 0 -> Maps.scattered(rows, columns, random.nextDouble() * 0.5, random);
            case 1 -> Maps.scattered(rows, columns, random.nextDouble() * 0.03, random);
            case 2 -> Maps.city(rows, columns, random);
            case 3 -> Maps.rooms(rows, columns, 2 + random.nextInt(7), random);
            default -> Maps.maze(rows, columns, 1 + random.nextInt(4), seed % 3 * 0.03, random);
          };
      check(floor, costs, 1, seed);
    }
  }

  @ParameterizedTest
  @MethodSource("moveCosts")
  void agreesWithPlainSearchOnLargeMapsFromManyThreads(MoveCosts costs) {
    Random random = new Random(1);
    check(Maps.scattered(200, 250, 0.1, random), costs, 4, 1);
    check(Maps.scattered(250, 200, 0.35, random), costs, 4, 2);
    check(Maps.city(300, 300, random), costs, 4, 3);
    check(Maps.rooms(300, 300, 7, random), costs, 4, 4);
    check(Maps.maze(400, 400, 1, 0.005, random), costs, 4, 5);
    check(Maps.scattered(24, 12_000, 0.05, random), costs, 4, 6);
  }

  @Test
  void countsMoreStepsThanAShortHolds() {
    String[] rows = new String[401];
    for (int row = 0; row < rows.length; row++) {
      String wall = row % 4 == 1 ? "#".repeat(499) + "." : "." + "#".repeat(499);
      rows[row] = row % 2 == 0 ? ".".repeat(500) : wall;
    }
    Floor floor = Grid.of(rows).floor();
    PairIndex index = new PairIndex(floor, FOUR, Budget.unlimited());
    assertThat(index.leastCost(floor.index(0, 0), floor.index(400, 499), Budget.unlimited()))
        .isEqualTo(201 * 499 + 400);
  }

  @Test
  void diagonalPassesNoWall() {
    Floor floor = Grid.of(".#.", "..#").floor();
    PairIndex index = new PairIndex(floor, EIGHT, Budget.unlimited());
    assertThat(index.leastCost(floor.index(0, 0), floor.index(1, 1), Budget.unlimited()))
        .isEqualTo(2);
    assertThat(index.leastCost(floor.index(0, 2), floor.index(1, 1), Budget.unlimited()))
        .isEqualTo(Hierarchy.FAR);
  }

  @Test
  void cancellingStopsTheBuild() {
    Floor floor = Maps.scattered(200, 200, 0.2, new Random(1));
    AtomicInteger checks = new AtomicInteger();
    Budget budget = Limits.NONE.start(() -> checks.incrementAndGet() > 3);
    assertThatThrownBy(() -> new PairIndex(floor, FOUR, budget)).isInstanceOf(LimitException.class);
  }

  private static void check(Floor floor, MoveCosts costs, int threads, int seed) {
    int[] open = IntStream.range(0, floor.indexBound()).filter(floor::isOpen).toArray();
    PairIndex index = new PairIndex(floor, costs, Budget.unlimited());
    Team.forEach(
        threads,
        Math.min(4, open.length),
        (_, task) -> {
          Random random = new Random(31L * seed + task);
          int from = open[random.nextInt(open.length)];
          long[] expected = plainSearch(floor, costs, from);
          int[] targets = random.ints(100, 0, open.length).map(at -> open[at]).toArray();
          assertThat(
                  Arrays.stream(targets)
                      .mapToLong(to -> index.leastCost(from, to, Budget.unlimited()))
                      .toArray())
              .as("seed %d, from %s", seed, floor.cell(from))
              .isEqualTo(Arrays.stream(targets).mapToLong(to -> expected[to]).toArray());
        });
  }

  private static long[] plainSearch(Floor floor, MoveCosts costs, int from) {
    long[] least = new long[floor.indexBound()];
    Arrays.fill(least, Hierarchy.FAR);
    Queue<long[]> queue = new PriorityQueue<>(Comparator.comparingLong(entry -> entry[0]));
    queue.add(new long[] {0, from});
    while (!queue.isEmpty()) {
      long[] entry = queue.remove();
      int cell = (int) entry[1];
      if (least[cell] < Hierarchy.FAR) {
        continue;
      }
      least[cell] = entry[0];
      for (int move = 0; move < 9; move++) {
        int down = (move / 3 - 1) * floor.stride();
        int right = move % 3 - 1;
        int next = cell + down + right;
        boolean isStraight = down == 0 || right == 0;
        boolean isClear =
            floor.isOpen(next) && floor.isOpen(cell + down) && floor.isOpen(cell + right);
        if (isClear && least[next] == Hierarchy.FAR && (costs.hasDiagonals() || isStraight)) {
          queue.add(
              new long[] {entry[0] + (isStraight ? costs.straight() : costs.diagonal()), next});
        }
      }
    }
    return least;
  }
}
