package dev.breadth.grid;

import static org.assertj.core.api.Assertions.assertThat;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.budget.Limits;
import dev.breadth.domain.grid.Cell;
import dev.breadth.domain.route.DistanceMatrix;
import dev.breadth.grid.index.PairIndex;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;

/** Tables and indexed pairs, under all the rules of a map. */
class ManyCellsTest {
  @Test
  void aTableHoldsWhatThePlainSearchFinds() {
    for (int seed = 0; seed < 300; seed++) {
      Random random = new Random(seed);
      PlainMap map = RandomMaps.any(random, 6, /* mayBeEquipped= */ true);
      List<Cell> starts = RandomMaps.cells(random, map, 2);
      List<Cell> targets = RandomMaps.cells(random, map, seed % 3 == 0 ? 2 : 6);
      boolean isBeside = seed % 5 == 0;
      Navigator.Builder builder = RandomMaps.navigator(map);
      DistanceMatrix table =
          (isBeside ? builder.beside() : builder)
              .build()
              .table(starts, targets, Budget.unlimited());
      for (int cell = 0; cell < starts.size() * targets.size(); cell++) {
        List<Cell> target = List.of(targets.get(cell / 2));
        Optional<PlainMap.Walk> best =
            map.bestWalk(
                List.of(starts.get(cell % 2)), isBeside ? map.beside(target) : Set.copyOf(target));

        assertThat(table.get(cell % 2, cell / 2).map(BigDecimal::doubleValue).orElse(-1.0))
            .as("seed %d", seed)
            .isCloseTo(best.map(walk -> walk.price().value()).orElse(-1.0), Offset.offset(1e-7));
      }
    }
  }

  @Test
  void anIndexChangesNoCost() {
    int indexed = 0;
    for (int seed = 0; seed < 1500; seed++) {
      Random random = new Random(seed);
      PlainMap map = RandomMaps.any(random, 14, /* mayBeEquipped= */ false);
      Navigator navigator = RandomMaps.navigator(map).indexingPairs().build();
      if (PairIndex.of(navigator.terrain())
          .flatMap(index -> index.inPlaceOf(1e18, Budget.unlimited()))
          .isEmpty()) {
        continue;
      }
      indexed++;
      for (int pair = 0; pair < 10; pair++) {
        List<Cell> ends = RandomMaps.cells(random, map, 2);
        double bound = pair % 3 == 0 ? 5 : 1e6;
        Budget budget = Limits.NONE.withMaxCost(BigDecimal.valueOf(bound)).start();
        Optional<PlainMap.Walk> best = map.bestWalk(ends.subList(0, 1), Set.of(ends.get(1)));

        assertThat(
                navigator
                    .search(ends.get(0), ends.get(1))
                    .cheapest()
                    .cost(budget)
                    .map(BigDecimal::doubleValue)
                    .orElse(-1.0))
            .as("seed %d", seed)
            .isCloseTo(
                best.map(walk -> walk.price().value()).filter(cost -> cost <= bound).orElse(-1.0),
                Offset.offset(1e-7));
      }
    }
    assertThat(indexed).isGreaterThan(30);
  }
}
