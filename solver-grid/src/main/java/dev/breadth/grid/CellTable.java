package dev.breadth.grid;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.budget.Memory;
import dev.breadth.domain.cost.Costs;
import dev.breadth.domain.route.DistanceMatrix;
import dev.breadth.domain.route.Distances;
import dev.breadth.domain.route.Outcome;
import dev.breadth.kernel.cost.CostLabels;
import dev.breadth.kernel.parallel.ProgressMeter;
import dev.breadth.kernel.parallel.Team;
import dev.breadth.kernel.table.BlockTable;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * Fills a table of distances on a map: by a search of the whole map from each start, or pair by
 * pair.
 */
final class CellTable {
  /** Searches that head for so few targets are quicker than one that covers the map. */
  private static final int FEW_TARGETS = 4;

  /** A query of the index takes as long as a search by cost does for so many cells. */
  private static final int CELLS_PER_QUERY = 1000;

  private static final int BYTES_PER_NUMBER = 48;

  private final Navigator navigator;
  private final int[] starts;
  private final Budget budget;
  private final boolean goesByCost;

  /** For each target, the positions at which it counts as reached. */
  private final int[][] goals;

  private CellTable(Navigator navigator, int[] starts, int[] targets, Budget budget) {
    this.navigator = navigator;
    this.starts = starts;
    this.budget = budget;
    this.goesByCost = navigator.goesByCost(budget);
    this.goals =
        Arrays.stream(targets)
            .mapToObj(target -> navigator.goalsFor(new int[] {target}))
            .toArray(int[][]::new);
  }

  static DistanceMatrix of(Navigator navigator, int[] starts, int[] targets, Budget budget) {
    CellTable table = new CellTable(navigator, starts, targets, budget);
    return new BlockTable(
        starts.length,
        targets.length,
        budget,
        table.goesPairByPair() ? table::byPairs : table::byStarts);
  }

  private boolean goesPairByPair() {
    return !navigator.hasCellStates()
        || goals.length <= FEW_TARGETS
        || (goesByCost
            && navigator.mayIndexPairs()
            && goals.length < navigator.terrain().base().indexBound() / CELLS_PER_QUERY
            && Arrays.stream(goals).allMatch(positions -> positions.length == 1));
  }

  private BlockTable.Block byPairs(int begin, int end, ProgressMeter progress) {
    Memory.reserve((long) BYTES_PER_NUMBER * (end - begin) * goals.length, "the rows of the table");
    @Nullable BigDecimal[] cells = new BigDecimal[(end - begin) * goals.length];
    Team.forEach(
        budget.threads(),
        cells.length,
        (_, cell) -> {
          cells[cell] =
              between(starts[begin + cell / goals.length], goals[cell % goals.length]).orElse(null);
          progress.advance(1);
        });
    return (row, column) -> Optional.ofNullable(cells[row * goals.length + column]);
  }

  private Optional<BigDecimal> between(int start, int[] positions) {
    int[] from = {start};
    Outcome<BigDecimal> distance =
        goesByCost
            ? navigator.cheapestBetween(from, positions).cost(budget)
            : navigator.searchBetween(from, positions).steps(budget).map(BigDecimal::valueOf);
    return distance.fold(Optional::of, _ -> Optional.empty());
  }

  private BlockTable.Block byStarts(int begin, int end, ProgressMeter progress) {
    long[][] rows = BlockTable.unreached(end - begin, goals.length);
    Team.forEach(
        budget.threads(),
        rows.length,
        (_, row) -> {
          if (navigator.terrain().canStand(starts[begin + row])) {
            IntToLongFunction distances = distancesFrom(starts[begin + row]);
            Arrays.setAll(
                rows[row],
                column ->
                    Arrays.stream(goals[column])
                        .mapToLong(distances)
                        .min()
                        .orElse(CostLabels.UNREACHED));
          }
          progress.advance(goals.length);
        });
    return (row, column) -> BlockTable.distance(rows[row][column], navigator.terrain().costUnit());
  }

  private IntToLongFunction distancesFrom(int start) {
    if (goesByCost) {
      Costs<Long> costs =
          navigator.cheapestBetween(new int[] {start}, new int[0]).distances(budget);
      return position -> costs.unitsOf((long) position).orElse(CostLabels.UNREACHED);
    }
    Distances<Long> depths =
        navigator.searchBetween(new int[] {start}, new int[0]).distances(budget);
    return position -> {
      OptionalInt depth = depths.depthOf((long) position);
      return depth.isPresent() ? depth.getAsInt() : CostLabels.UNREACHED;
    };
  }
}
