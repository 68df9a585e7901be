package dev.breadth.kernel.grid;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.cost.Costs;
import dev.breadth.domain.grid.Terrain;
import dev.breadth.domain.rules.CostUnit;
import dev.breadth.kernel.collection.IntList;
import dev.breadth.kernel.cost.CostLabels;
import dev.breadth.kernel.cost.RadixHeap;
import java.util.Arrays;
import java.util.OptionalLong;
import java.util.function.ObjLongConsumer;

/**
 * The least cost of every position within a bound. Later changes of the terrain do not affect it.
 */
public final class CostField implements Costs<Long> {
  private final CostUnit unit;
  private final PagedLabels labels;

  private CostField(CostUnit unit, PagedLabels labels) {
    this.unit = unit;
    this.labels = labels;
  }

  /** Searches from positions where the mover can stand, as far as {@code bound} units. */
  public static CostField from(Terrain terrain, int[] starts, long bound, Budget budget) {
    return Workspace.poolOf(terrain)
        .use(
            workspace -> {
              CostFrontier frontier = workspace.frontier();
              frontier.begin(terrain, starts, null, bound, budget);
              while (!frontier.heap.isEmpty()) {
                frontier.expandLeast(null);
              }
              frontier.requireExact();
              CostField field = new CostField(terrain.costUnit(), frontier.labels.snapshot());
              frontier.end();
              return field;
            });
  }

  @Override
  public CostUnit unit() {
    return unit;
  }

  /** The units of any position, or {@link CostLabels#UNREACHED}. */
  public long unitsAt(int position) {
    return labels.find(position);
  }

  @Override
  public OptionalLong unitsOf(Long position) {
    long units =
        position == position.intValue() ? unitsAt(position.intValue()) : PagedLabels.UNREACHED;
    return units == PagedLabels.UNREACHED ? OptionalLong.empty() : OptionalLong.of(units);
  }

  /**
   * Equal costs go row by row. Sorting all positions would take several times the field's memory,
   * so it merges the pages instead: each waits in a heap for its next cost.
   */
  @Override
  public void forEach(ObjLongConsumer<Long> action) {
    RadixHeap waiting = new RadixHeap();
    for (int at = 0; at < labels.usedPages().size(); at++) {
      giveAndRequeue(labels.usedPages().get(at), -1, action, waiting);
    }
    IntList due = new IntList();
    while (!waiting.isEmpty()) {
      long units = waiting.leastKey();
      for (due.clear(); waiting.hasLeastKey(); ) {
        due.add((int) waiting.take());
      }
      Arrays.sort(due.array(), 0, due.size());
      for (int at = 0; at < due.size(); at++) {
        giveAndRequeue(due.get(at), units, action, waiting);
      }
    }
  }

  private void giveAndRequeue(
      int page, long units, ObjLongConsumer<Long> action, RadixHeap waiting) {
    long next = PagedLabels.UNREACHED;
    for (int position = page * PagedLabels.PAGE;
        position < (page + 1) * PagedLabels.PAGE;
        position++) {
      long label = labels.find(position);
      if (label == units) {
        action.accept((long) position, units);
      }
      next = Math.min(next, label > units ? label : PagedLabels.UNREACHED);
    }
    if (next != PagedLabels.UNREACHED) {
      waiting.add(next, page);
    }
  }
}
