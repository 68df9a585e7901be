package dev.breadth.kernel.grid;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.cost.Costs;
import dev.breadth.domain.grid.Terrain;
import dev.breadth.domain.rules.CostUnit;
import dev.breadth.kernel.cost.CostLabels;
import dev.breadth.kernel.cost.CostOrder;
import java.util.Arrays;
import java.util.OptionalLong;
import java.util.function.IntUnaryOperator;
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
        .use(workspace -> {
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

  /** Equal costs go row by row. */
  @Override
  public void forEach(ObjLongConsumer<Long> action) {
    int[] pages = labels.usedPages().toArray();
    Arrays.sort(pages);
    IntUnaryOperator positions =
        slot -> pages[slot / PagedLabels.PAGE] * PagedLabels.PAGE + slot % PagedLabels.PAGE;
    CostOrder.forEach(
        pages.length * PagedLabels.PAGE,
        slot -> unitsAt(positions.applyAsInt(slot)),
        (slot, cost) -> action.accept((long) positions.applyAsInt(slot), cost));
  }
}
