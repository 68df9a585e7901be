package dev.breadth.grid;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.budget.Limits;
import dev.breadth.domain.grid.Cell;
import dev.breadth.domain.grid.Corners;
import dev.breadth.domain.grid.Diagonal;
import dev.breadth.domain.grid.Grid;
import dev.breadth.domain.grid.MoveSet;
import dev.breadth.domain.grid.Mover;
import dev.breadth.domain.route.Route;
import dev.breadth.grid.index.PairIndex;
import dev.breadth.kernel.hierarchy.LazyIndex;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NavigatorTest {
  @Test
  void findsTheRouteOfItsExample() {
    Navigator navigator = Navigator.on(Grid.of("..#", "#..")).build();

    assertThat(
            navigator
                .search(new Cell(0, 0), new Cell(1, 2))
                .path(Budget.unlimited())
                .orElseThrow()
                .moves())
        .containsExactly("R", "D", "R");
  }

  @Test
  void refusesACellOutsideTheMap() {
    Navigator navigator = Navigator.on(Grid.of("..")).build();

    assertThatThrownBy(() -> navigator.search(new Cell(0, 0), new Cell(1, 0)))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining("1,0");
  }

  @Test
  void measuresARegionOfManyLayers() {
    Navigator navigator = Navigator.on(scattered(new Random(1), 400, 0)).build();

    assertThat(navigator.components(Budget.unlimited())).containsExactly(160_000L);
  }

  @Test
  void endlessBreaksCostNoStates() {
    Navigator navigator =
        Navigator.on(scattered(new Random(1), 60, 0.5)).breaking(1_000_000).build();
    Budget budget = Budget.unlimited();
    List<Cell> starts = List.of(new Cell(0, 0), new Cell(0, 1), new Cell(0, 2), new Cell(0, 3));

    assertThat(navigator.search(starts, List.of(new Cell(59, 59))).steps(budget).isFound())
        .isTrue();
    assertThat(budget.states()).isLessThanOrEqualTo(2 * 60 * 60);
  }

  @Test
  void manyBreaksCostFewStatesACell() {
    Grid grid = scattered(new Random(1), 100, 0.3);
    List<Cell> starts = List.of(new Cell(0, 0), new Cell(0, 1), new Cell(0, 2));
    Budget budget = Budget.unlimited();

    assertThat(
            Navigator.on(grid)
                .breaking(100)
                .build()
                .search(starts, List.of(new Cell(99, 99)))
                .steps(budget)
                .isFound())
        .isTrue();
    assertThat(budget.states()).isLessThan(5 * 100 * 100);
  }

  @Test
  void takesNoUnknownSymbolForFloor() {
    Grid grid = Grid.of("010", "000");

    assertThatThrownBy(() -> Navigator.on(grid).build()).hasMessageContaining("floorWithout");
    assertThat(Navigator.on(grid).floor(grid.floorWithout("1")).build().openCount()).isEqualTo(5);
  }

  @ParameterizedTest
  @CsvSource({"FOUR, NEVER, true", "EIGHT, NEVER, true", "EIGHT, ONE, false"})
  void manyPairsEarnAnIndexThatChangesNoAnswer(MoveSet moves, Corners corners, boolean isIndexed) {
    Random random = new Random(2);
    Navigator navigator =
        Navigator.on(scattered(random, 120, 0.2))
            .mover(Mover.PLAIN.withMoves(moves).withCorners(corners))
            .avoiding(List.of(new Cell(60, 60), new Cell(60, 61), new Cell(61, 62)))
            .indexingPairs()
            .build();
    Optional<LazyIndex<PairIndex>> index = PairIndex.of(navigator.terrain());
    for (int pair = 0; pair < 6000; pair++) {
      GridSearch search =
          navigator.search(
              new Cell(random.nextInt(120), random.nextInt(120)),
              new Cell(random.nextInt(120), random.nextInt(120)));
      Limits limits = pair % 4 == 0 ? Limits.NONE.withMaxDepth(60) : Limits.NONE;

      assertThat(search.steps(limits.start()))
          .isEqualTo(search.path(limits.start()).map(Route::steps));
      assertThat(pair < 10 && index.filter(LazyIndex::isInUse).isPresent()).isFalse();
    }
    assertThat(index.filter(LazyIndex::isInUse).isPresent()).isEqualTo(isIndexed);
  }

  private static Grid scattered(Random random, int side, double walls) {
    String[] rows = new String[side];
    Arrays.setAll(
        rows,
        _ -> random.doubles(side).mapToObj(draw -> draw < walls ? "#" : ".").collect(joining()));
    return Grid.of(rows);
  }

  @Test
  void eachCallOfAvoidingAddsToTheEarlierOnes() {
    Navigator.Builder builder =
        Navigator.on(Grid.of("...", "...", "...")).avoiding(List.of(new Cell(0, 1)));
    Navigator first = builder.build();
    Navigator both = builder.avoiding(List.of(new Cell(1, 1))).build();

    assertThat(stepsAlongTheTop(first)).isEqualTo(4);
    assertThat(stepsAlongTheTop(both)).isEqualTo(6);
  }

  @Test
  void eachCallOfKeysAddsToTheEarlierOnes() {
    Grid grid = Grid.of(".A.", ".#b", "a##");
    Navigator navigator = Navigator.on(grid).floor(grid.floorWithout()).keys("a").keys("b").build();

    assertThat(stepsAlongTheTop(navigator)).isEqualTo(6);
  }

  private static long stepsAlongTheTop(Navigator navigator) {
    return navigator.search(new Cell(0, 0), new Cell(0, 2)).steps(Budget.unlimited()).orElseThrow();
  }

  @Test
  void theLowerBoundIsThatOfAMapWithoutWalls() {
    Mover mover = Mover.PLAIN.withMoves(MoveSet.EIGHT).withDiagonal(Diagonal.ROOT_TWO);
    GridSearch search =
        Navigator.on(Grid.of("....", ".##.", ".##.", "...."))
            .mover(mover)
            .build()
            .search(new Cell(0, 0), new Cell(3, 3));

    assertThat(search.lowerBound(/* byCost= */ false)).isEqualByComparingTo("3");
    assertThat(search.lowerBound(/* byCost= */ true)).isEqualByComparingTo("4");
  }
}
