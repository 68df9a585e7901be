package dev.breadth.graph.many;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.rules.CostUnit;
import dev.breadth.graph.cost.GraphCostSearch;
import dev.breadth.graph.cost.RepeatedDijkstra;
import dev.breadth.graph.pairs.GraphIndex;
import dev.breadth.graph.search.Bits;
import dev.breadth.graph.search.GraphView;
import dev.breadth.graph.search.Ints;
import dev.breadth.kernel.cost.CostLabels;
import dev.breadth.kernel.cost.LabelingSearch;
import dev.breadth.kernel.hierarchy.Hierarchy;
import dev.breadth.kernel.parallel.ProgressMeter;
import dev.breadth.kernel.table.BlockTable;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.IntConsumer;

/**
 * Finds the distance from each of some starts to each of some targets, in hops or in the graph's
 * costs.
 */
public final class TableRows {
  private static final int LEAST_STARTS = 16;

  /** Where routes have more hops than this, searches from different starts share little. */
  private static final int MANY_HOPS = 100;

  private final GraphView view;
  private final int[] starts;

  /** The targets that are not avoided: ascending, and each once. */
  private final int[] goals;

  /** For each start, its distance to each goal. */
  private final long[][] rows;

  private TableRows(GraphView view, int[] starts, int[] targets) {
    this.view = view;
    this.starts = starts;
    this.goals =
        Arrays.stream(Ints.sortedSet(targets)).filter(target -> !view.avoids(target)).toArray();
    this.rows = BlockTable.unreached(starts.length, goals.length);
  }

  /** It searches from the starts or from the targets, whichever are fewer. */
  public static BlockTable.Block of(
      GraphView view, int[] starts, int[] targets, Budget budget, ProgressMeter progress) {
    if (targets.length < starts.length) {
      BlockTable.Block backward = of(view.reversed(), targets, starts, budget, progress);
      return (row, column) -> backward.get(column, row);
    }
    TableRows table = new TableRows(view, starts, targets);
    IntConsumer onRows = rows -> progress.advance((double) rows * targets.length);
    Optional<Hierarchy> hierarchy = table.hierarchy(budget);
    if (hierarchy.isPresent()) {
      table.fillBy(hierarchy.get(), budget, onRows);
    } else {
      table.fillBySearches(budget, onRows);
    }
    int[] slots =
        Arrays.stream(targets).map(target -> Arrays.binarySearch(table.goals, target)).toArray();
    CostUnit unit = view.unit();
    return (row, column) ->
        slots[column] < 0
            ? Optional.empty()
            : BlockTable.distance(table.rows[row][slots[column]], unit);
  }

  /**
   * Searches that stop early, or that share their work, are quicker than an index. A few rows show
   * whether these do.
   */
  private Optional<Hierarchy> hierarchy(Budget budget) {
    boolean hasCosts = view.graph().hasCosts();
    if (starts.length < LEAST_STARTS
        || !view.isSparse()
        || (hasCosts && !GraphCostSearch.accepts(view.graph()))) {
      return Optional.empty();
    }
    TableRows sample = new TableRows(view, new int[] {starts[0], starts[starts.length / 2]}, goals);
    long statesBefore = budget.states();
    sample.fillBySearches(budget, _ -> {});
    double statesEach = (double) (budget.states() - statesBefore) / sample.starts.length;
    boolean hasLongRoutes =
        Arrays.stream(sample.rows)
            .flatMapToLong(Arrays::stream)
            .anyMatch(hops -> hops > MANY_HOPS && hops != CostLabels.UNREACHED);
    return hasCosts || hasLongRoutes
        ? GraphIndex.of(view, hasCosts)
            .inPlaceOf(statesEach * starts.length / budget.threads(), budget)
        : Optional.empty();
  }

  private void fillBySearches(Budget budget, IntConsumer progress) {
    if (view.graph().hasCosts()) {
      fillByCosts(budget, progress);
    } else {
      fillByHops(budget, progress);
    }
  }

  private void fillBy(Hierarchy hierarchy, Budget budget, IntConsumer progress) {
    long bound =
        Math.min(
            Hierarchy.FAR - 1,
            view.graph().hasCosts()
                ? LabelingSearch.bound(view.unit(), budget)
                : budget.maxDepth());
    ManyStarts.forEach(
        starts.length,
        budget,
        () -> hierarchy.towards(goals),
        (sweep, index) -> {
          long[] costs = sweep.costsFrom(starts[index], budget);
          Arrays.setAll(
              rows[index], slot -> costs[slot] <= bound ? costs[slot] : CostLabels.UNREACHED);
          progress.accept(1);
        });
  }

  private void fillByHops(Budget budget, IntConsumer progress) {
    long[] isGoal = Bits.none(view.vertexBound());
    Bits.setAll(isGoal, goals);
    ManyStarts.inGroups(
        view,
        starts,
        budget.maxDepth(),
        budget,
        progress,
        (search, indexes) -> {
          long[] missing = {(long) indexes.length * goals.length};
          return () -> {
            missing[0] -= readLayer(search, indexes, isGoal);
            return missing[0] > 0;
          };
        });
  }

  /** Gives the number of cells that it fills. */
  private long readLayer(MultiSourceSearch search, int[] indexes, long[] isGoal) {
    long filled = 0;
    for (int at = 0; at < search.layerSize; at++) {
      if (Bits.has(isGoal, search.layer[at])) {
        int slot = Arrays.binarySearch(goals, search.layer[at]);
        for (long bits = search.arrivals[at]; bits != 0; bits &= bits - 1, filled++) {
          rows[indexes[Long.numberOfTrailingZeros(bits)]][slot] = search.depth;
        }
      }
    }
    return filled;
  }

  private void fillByCosts(Budget budget, IntConsumer progress) {
    ManyStarts.forEach(
        starts.length,
        budget,
        () -> new RepeatedDijkstra(view, budget),
        (search, index) -> {
          int[] settled = {0};
          search.run(
              starts[index],
              cost -> {
                while (settled[0] < goals.length && search.costOf(goals[settled[0]]) <= cost) {
                  settled[0]++;
                }
                return settled[0] < goals.length;
              });
          Arrays.setAll(rows[index], slot -> search.costOf(goals[slot]));
          progress.accept(1);
        });
  }
}
