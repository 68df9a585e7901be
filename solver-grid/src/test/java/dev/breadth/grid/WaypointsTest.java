package dev.breadth.grid;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.grid.Cell;
import dev.breadth.domain.grid.Grid;
import dev.breadth.domain.grid.Legend;
import dev.breadth.domain.grid.MoveSet;
import dev.breadth.domain.grid.Mover;
import dev.breadth.domain.grid.Waypoints;
import dev.breadth.domain.route.Outcome;
import dev.breadth.domain.route.Route;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Checks smoothed routes by moving the mover along them in small steps. */
class WaypointsTest {
  private static final int SAMPLES_PER_CELL = 16;

  @Test
  void noLineTouchesAWall() {
    int shortened = 0;
    for (int seed = 0; seed < 300; seed++) {
      Random random = new Random(seed);
      char[][] rows = new char[18][18];
      double walls = 0.01 + random.nextDouble() / 12;
      for (char[] row : rows) {
        IntStream.range(0, row.length)
            .forEach(column -> row[column] = random.nextDouble() < walls ? '#' : '.');
      }
      Mover small = Mover.PLAIN.withMoves(random.nextBoolean() ? MoveSet.FOUR : MoveSet.EIGHT);
      Mover mover =
          RandomMaps.pick(
              random,
              List.of(
                  small,
                  small.withSize(2),
                  small.withRadius(0.3),
                  small.withRadius(0.6),
                  small.withRadius(1.5)));
      PlainMap map =
          new PlainMap(new char[][][] {rows}, mover, Map.of(), false, new HashSet<>(), 0, false);
      map.avoided().addAll(RandomMaps.cells(random, map, 2));
      List<Cell> ends = RandomMaps.cells(random, map, 2);
      GridSearch search = RandomMaps.navigator(map).build().search(ends.get(0), ends.get(1));
      if (search.path(Budget.unlimited()) instanceof Outcome.Found<Route<Cell>> found) {
        Waypoints waypoints = search.smooth(found.value(), Budget.unlimited());
        List<Cell> cells = waypoints.cells();
        assertThat(found.value().states())
            .containsSubsequence(cells)
            .startsWith(cells.getFirst())
            .endsWith(cells.getLast());
        assertThat(waypoints.length()).isCloseTo(lengthOf(cells), Offset.offset(1e-9));
        IntStream.range(1, cells.size())
            .forEach(at -> assertClear(map, cells.get(at - 1), cells.get(at)));
        shortened += waypoints.length() < lengthOf(found.value().states()) - 0.1 ? 1 : 0;
      }
    }
    assertThat(shortened).isGreaterThan(80);
  }

  private static double lengthOf(List<Cell> cells) {
    return IntStream.range(1, cells.size())
        .mapToDouble(at ->
            Math.hypot(
                cells.get(at).row() - cells.get(at - 1).row(),
                cells.get(at).column() - cells.get(at - 1).column()))
        .sum();
  }

  private static void assertClear(PlainMap map, Cell from, Cell to) {
    int size = map.mover().size();
    int samples =
        SAMPLES_PER_CELL
            * Math.max(Math.abs(to.row() - from.row()), Math.abs(to.column() - from.column()));
    for (Cell wall :
        map.cells().stream()
            .filter(cell -> map.symbol(cell) == '#' || map.avoided().contains(cell))
            .toList()) {
      for (int sample = 0; sample <= samples; sample++) {
        double down =
            Math.abs(
                    from.row()
                        + (to.row() - from.row()) * (double) sample / samples
                        + (size - 1) / 2.0
                        - wall.row())
                - 0.5;
        double across =
            Math.abs(
                    from.column()
                        + (to.column() - from.column()) * (double) sample / samples
                        + (size - 1) / 2.0
                        - wall.column())
                - 0.5;
        double gap =
            size > 1
                ? Math.max(down, across) - size / 2.0
                : Math.hypot(Math.max(0, down), Math.max(0, across))
                    - Math.max(1e-6, map.mover().radius());
        if (gap < -1e-9) {
          throw new AssertionError(
              map + ": the line from " + from + " to " + to + " touches " + wall);
        }
      }
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "...../...../.....|0,0 2,4",
        "...../..w../.....|0,0 2,1 2,4",
        "...../..<../.....|0,0 2,1 2,4",
        "...../..>../.....|0,0 2,4",
        ".P#../..#../..#P.|0,0 0,1 2,3 2,4"
      })
  void aLineKeepsToCostsArrowsAndPortals(String rows, String waypoints) {
    Legend legend = Legend.NONE.withCost("w", 3).withOneWay().withPortal("P");
    GridSearch search =
        Navigator.on(Grid.of(rows.split("/", -1)))
            .legend(legend)
            .build()
            .search(new Cell(0, 0), new Cell(2, 4));
    Route<Cell> route = search.path(Budget.unlimited()).orElseThrow();

    assertThat(
            search.smooth(route, Budget.unlimited()).cells().stream()
                .map(Cell::toString)
                .collect(joining(" ")))
        .isEqualTo(waypoints);
  }
}
