package dev.breadth.kernel.tile;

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
import dev.breadth.domain.grid.MoveSet;
import dev.breadth.domain.grid.Mover;
import dev.breadth.domain.grid.Terrain;
import dev.breadth.domain.route.Outcome;
import dev.breadth.kernel.route.ShortestPathDag;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TileSearchTest {
  private static final List<Corners> BY_WALLS_PASSED =
      List.of(Corners.NEVER, Corners.ONE, Corners.ALWAYS);
  private static final int[][] OFFSETS = {
    {-1, 0}, {1, 0}, {0, -1}, {0, 1}, {-1, -1}, {-1, 1}, {1, -1}, {1, 1}
  };

  @Test
  void agreesWithAQueueOnEveryShapeOfMap() {
    Random random = new Random(1);
    for (int round = 0; round < 400; round++) {
      int longest = round % 10 == 0 ? 200 : 40;
      Floor floor = randomFloor(random, 1 + random.nextInt(longest), 1 + random.nextInt(longest));
      // Several searches of one floor, since each inherits the scratch space of the last.
      for (int query = 0; query < 6; query++) {
        compare(random, floor);
      }
    }
  }

  @Test
  void copiesRowsThatFillTheirLastWord() {
    Random random = new Random(2);
    for (int columns : new int[] {61, 62, 63, 64, 65, 126, 127, 128}) {
      for (int query = 0; query < 10; query++) {
        compare(random, randomFloor(random, 9, columns));
      }
    }
  }

  @Test
  void aShortSearchReachesFewCells() {
    Floor floor = openFloor(1000);
    Budget budget = Budget.unlimited();
    int[] start = {floor.index(500, 500)};
    int[] target = {floor.index(501, 502)};

    assertThat(TileSearch.of(Terrain.of(floor, Mover.PLAIN)).steps(start, target, budget))
        .isEqualTo(Outcome.found(3L));
    assertThat(budget.states()).isEqualTo(1 + 4 + 8 + 12);
  }

  @Test
  void givingUpDoesNotSpoilTheNextSearch() {
    Floor floor = openFloor(400);
    TileSearch search = TileSearch.of(Terrain.of(floor, Mover.PLAIN));
    int[] corner = {floor.index(0, 0)};

    assertThatThrownBy(() -> search.layers(corner, Limits.NONE.withMaxStates(1000).start()))
        .isInstanceOf(LimitException.class);
    assertThat(search.layers(corner, Budget.unlimited())).hasSize(799);
  }

  private static void compare(Random random, Floor floor) {
    Mover mover =
        Mover.PLAIN
            .withMoves(random.nextBoolean() ? MoveSet.FOUR : MoveSet.EIGHT)
            .withCorners(BY_WALLS_PASSED.get(random.nextInt(3)));
    List<Cell> avoided = randomCells(random, floor, random.nextInt(2) * random.nextInt(5));
    List<Cell> starts = randomCells(random, floor, 1 + random.nextInt(2) * random.nextInt(30));
    List<Cell> targets = randomCells(random, floor, 1 + random.nextInt(4));
    Limits limits =
        random.nextInt(3) == 0 ? Limits.NONE.withMaxDepth(random.nextInt(12)) : Limits.NONE;
    Map<Cell, Integer> expected = byQueue(floor, mover, avoided, starts, limits.maxDepth());

    TileSearch search = TileSearch.of(Terrain.of(floor, mover, avoided));
    int[] from = Terrain.indexes(floor, starts);
    int[] to = Terrain.indexes(floor, targets);
    DepthField field =
        search.distances(from, limits.start(), random.nextBoolean() ? DepthLog.MOST_ENTRIES : 40);
    Map<Cell, Integer> listed = new LinkedHashMap<>();
    field.forEach((position, depth) -> listed.put(floor.cell(position.intValue()), depth));
    assertThat(listed.equals(expected)).isTrue();
    assertThat(List.copyOf(listed.values())).isSorted();
    assertThat(lookUpAll(floor, field).equals(expected)).isTrue();

    Map<Integer, Long> sizes = new TreeMap<>();
    expected.values().forEach(depth -> sizes.merge(depth, 1L, Long::sum));
    assertThat(search.layers(from, limits.start())).isEqualTo(List.copyOf(sizes.values()));

    int[] each = targets.stream().mapToInt(target -> expected.getOrDefault(target, -1)).toArray();
    int nearest = Arrays.stream(each).filter(steps -> steps >= 0).min().orElse(-1);
    assertThat(search.stepsToEach(from, to, limits.start())).isEqualTo(each);
    assertThat(search.steps(from, to, limits.start()).orElse(-1L)).isEqualTo(nearest);
    assertThat(
            search.alongShortestRoutes(from, to, limits.start(), ShortestPathDag::steps).orElse(-1))
        .isEqualTo(nearest);
  }

  private static Map<Cell, Integer> lookUpAll(Floor floor, DepthField field) {
    Map<Cell, Integer> depths = new HashMap<>();
    for (int index = 0; index < floor.indexBound(); index++) {
      Cell cell = floor.cell(index);
      field.depthOf((long) index).ifPresent(depth -> depths.put(cell, depth));
    }
    return depths;
  }

  private static Map<Cell, Integer> byQueue(
      Floor floor, Mover mover, List<Cell> avoided, List<Cell> starts, long maxDepth) {
    Predicate<Cell> isOpen =
        cell -> floor.isOpen(cell.row(), cell.column()) && !avoided.contains(cell);
    Map<Cell, Integer> depths = new HashMap<>();
    starts.stream().filter(isOpen).forEach(start -> depths.put(start, 0));
    Deque<Cell> queue = new ArrayDeque<>(depths.keySet());
    while (!queue.isEmpty()) {
      Cell cell = queue.remove();
      for (int move = 0;
          move < (mover.moves() == MoveSet.FOUR ? 4 : 8) && depths.get(cell) < maxDepth;
          move++) {
        Cell next = new Cell(cell.row() + OFFSETS[move][0], cell.column() + OFFSETS[move][1]);
        int walls =
            (isOpen.test(new Cell(cell.row(), next.column())) ? 0 : 1)
                + (isOpen.test(new Cell(next.row(), cell.column())) ? 0 : 1);
        int mostWalls = BY_WALLS_PASSED.indexOf(mover.corners());
        if (isOpen.test(next)
            && walls <= mostWalls
            && depths.putIfAbsent(next, depths.get(cell) + 1) == null) {
          queue.add(next);
        }
      }
    }
    return depths;
  }

  private static Floor openFloor(int side) {
    return Grid.of(Collections.nCopies(side, ".".repeat(side)).toArray(new String[0])).floor();
  }

  private static Floor randomFloor(Random random, int rows, int columns) {
    double walls = random.nextInt(5) * 0.1;
    String[] lines = new String[rows];
    Arrays.setAll(
        lines,
        _ -> random.doubles(columns).mapToObj(draw -> draw < walls ? "#" : ".").collect(joining()));
    return Grid.of(lines).floor();
  }

  private static List<Cell> randomCells(Random random, Floor floor, int count) {
    return Stream.generate(
            () -> new Cell(random.nextInt(floor.rows()), random.nextInt(floor.columns())))
        .limit(count)
        .toList();
  }
}
