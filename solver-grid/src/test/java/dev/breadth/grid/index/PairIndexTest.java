package dev.breadth.grid.index;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.breadth.domain.grid.Floor;
import dev.breadth.domain.grid.Grid;
import dev.breadth.kernel.parallel.Team;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PairIndexTest {
  private static final int[] SIDES = {1, 2, 3, 7, 20, 33, 61, 62, 63, 64, 65, 126, 127};

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void agreesWithPlainSearchOnSmallMaps(boolean diagonals) {
    for (int seed = 0; seed < 400; seed++) {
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
      check(floor, diagonals, 1, seed);
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void agreesWithPlainSearchOnLargeMapsFromManyThreads(boolean diagonals) {
    Random random = new Random(1);
    check(Maps.scattered(200, 250, 0.1, random), diagonals, 4, 1);
    check(Maps.scattered(250, 200, 0.35, random), diagonals, 4, 2);
    check(Maps.city(300, 300, random), diagonals, 4, 3);
    check(Maps.rooms(300, 300, 7, random), diagonals, 4, 4);
    check(Maps.maze(400, 400, 1, 0.005, random), diagonals, 4, 5);
    check(Maps.scattered(24, 12_000, 0.05, random), diagonals, 4, 6);
  }

  @Test
  void countsMoreStepsThanAShortHolds() {
    String[] rows = new String[401];
    for (int row = 0; row < rows.length; row++) {
      String wall = row % 4 == 1 ? "#".repeat(499) + "." : "." + "#".repeat(499);
      rows[row] = row % 2 == 0 ? ".".repeat(500) : wall;
    }
    Floor floor = Grid.of(rows).floor();
    PairIndex index = PairIndex.build(floor, false, 2, () -> {});
    assertThat(index.steps(floor.index(0, 0), floor.index(400, 499))).isEqualTo(201 * 499 + 400);
  }

  @Test
  void diagonalPassesNoWall() {
    Floor floor = Grid.of(".#.", "..#").floor();
    PairIndex index = PairIndex.build(floor, true, 1, () -> {});
    assertThat(index.steps(floor.index(0, 0), floor.index(1, 1))).isEqualTo(2);
    assertThat(index.steps(floor.index(0, 2), floor.index(1, 1))).isEqualTo(-1);
  }

  @Test
  void checkpointStopsTheBuild() {
    Floor floor = Maps.scattered(200, 200, 0.2, new Random(1));
    AtomicInteger calls = new AtomicInteger();
    Runnable checkpoint =
        () -> {
          if (calls.incrementAndGet() > 3) {
            throw new IllegalStateException("enough");
          }
        };
    assertThatThrownBy(() -> PairIndex.build(floor, false, 2, checkpoint)).hasMessage("enough");
  }

  private static void check(Floor floor, boolean diagonals, int threads, int seed) {
    int[] open = IntStream.range(0, floor.indexBound()).filter(floor::isOpen).toArray();
    PairIndex index = PairIndex.build(floor, diagonals, threads, () -> {});
    Team.forEach(
        threads,
        Math.min(4, open.length),
        (member, task) -> {
          Random random = new Random(31L * seed + task);
          int from = open[random.nextInt(open.length)];
          int[] expected = plainSearch(floor, diagonals, from);
          int[] targets = random.ints(100, 0, open.length).map(at -> open[at]).toArray();
          assertThat(Arrays.stream(targets).map(to -> index.steps(from, to)).toArray())
              .as("seed %d, from %s", seed, floor.cell(from))
              .isEqualTo(Arrays.stream(targets).map(to -> expected[to]).toArray());
        });
  }

  private static int[] plainSearch(Floor floor, boolean diagonals, int from) {
    int[] steps = new int[floor.indexBound()];
    Arrays.fill(steps, -1);
    steps[from] = 0;
    Queue<Integer> queue = new ArrayDeque<>(List.of(from));
    while (!queue.isEmpty()) {
      int cell = queue.remove();
      for (int move = 0; move < 9; move++) {
        int down = (move / 3 - 1) * floor.stride();
        int right = move % 3 - 1;
        int next = cell + down + right;
        boolean isClear =
            floor.isOpen(next) && floor.isOpen(cell + down) && floor.isOpen(cell + right);
        if (isClear && steps[next] < 0 && (diagonals || down == 0 || right == 0)) {
          steps[next] = steps[cell] + 1;
          queue.add(next);
        }
      }
    }
    return steps;
  }
}
